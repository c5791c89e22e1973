package dev.patchwright.store.firestore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.store.Samples;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.store.blob.BlobStore;
import dev.patchwright.store.blob.BlobsContract;
import java.time.InstantSource;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class FirestoreBlobsTest extends BlobsContract {
  private final FirestoreAddress address = Emulator.shared().freshAddress();

  @BeforeAll
  static void needsTheEmulator() {
    Emulator.shared();
  }

  @Override
  protected BlobSettings place() {
    return new BlobSettings.Firestore(address);
  }

  @Test
  void aSweepLeavesNoSliceBehind() {
    try (BlobStore blobs = place().open(InstantSource.fixed(Samples.START));
        Client client = new Client(address)) {
      var slices = client.firestore().collectionGroup(FirestoreBlobs.SLICES);
      blobs.put(Blob.of("x".repeat(2_500_000)));
      assertThat(client.await(slices.get()).size()).isEqualTo(2);

      blobs.sweep(_ -> false, Samples.START.plusSeconds(1));
      assertThat(client.await(slices.get()).size()).isZero();
    }
  }
}
