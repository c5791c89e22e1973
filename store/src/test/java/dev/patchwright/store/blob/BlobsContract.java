package dev.patchwright.store.blob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.store.Samples;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every blob store must do. Each {@link #open} stands for another process. */
public abstract class BlobsContract {
  private static final Instant LATER = Samples.START.plus(Duration.ofDays(2));
  private static final Instant BETWEEN = Samples.START.plus(Duration.ofDays(1));

  private final List<BlobStore> opened = new ArrayList<>();

  /** The same place throughout a test, empty at first. */
  protected abstract BlobSettings place();

  private BlobStore open(Instant now) {
    opened.add(place().open(InstantSource.fixed(now)));
    return opened.getLast();
  }

  @AfterEach
  void closeAll() {
    opened.forEach(BlobStore::close);
  }

  private static Blob noise(int size) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return Blob.wrap(bytes);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1_000_000, 1_000_001, 11_000_000})
  void anotherProcessReadsWhatWasPut(int size) {
    Blob blob = noise(size);
    open(LATER).put(blob);
    assertThat(open(LATER).get(blob.hash())).isEqualTo(blob);
  }

  @Test
  void anotherProcessReadsScratch() {
    Hash hash = open(LATER).putScratch(Blob.of("probe"));
    assertThat(open(LATER).get(hash).utf8()).isEqualTo("probe");
  }

  @Test
  void namesABlobThatIsMissing() {
    Hash hash = Blob.of("never put").hash();
    BlobStore blobs = open(LATER);
    assertThat(blobs.find(hash)).isEmpty();
    assertThatThrownBy(() -> blobs.get(hash)).hasMessageContainingAll(hash.hex(), "missing");
  }

  @Test
  void aSweepTakesOnlyWhatIsOldAndNotNeeded() {
    BlobStore then = open(Samples.START);
    BlobStore now = open(LATER);
    Hash needed = then.put(Blob.of("needed"));
    Hash useless = then.put(noise(1_000_001));
    Hash putAgain = now.put(now.get(then.put(Blob.of("put again"))));
    Hash usedAgain = now.putScratch(now.get(then.put(Blob.of("used again"))));
    Hash young = now.put(Blob.of("young"));

    assertThat(now.sweep(needed::equals, BETWEEN)).isEqualTo(1);
    assertThat(now.find(useless)).isEmpty();
    assertThat(List.of(needed, putAgain, usedAgain, young))
        .allMatch(it -> now.find(it).isPresent());
  }

  @Test
  void aBlobThatIsPutWhileTheSweepLooksAtItStays() {
    Blob blob = noise(1_000_001);
    open(Samples.START).put(blob);
    BlobStore writer = open(LATER);

    int deleted = open(LATER).sweep(hash -> !writer.put(blob).equals(hash), BETWEEN);

    assertThat(deleted).isZero();
    assertThat(writer.find(blob.hash())).contains(blob);
  }

  @Test
  void sweepsThatRaceWithPutsLoseNothing() throws ExecutionException, InterruptedException {
    List<Blob> blobs = IntStream.range(0, 40).mapToObj(n -> Blob.of("page " + n)).toList();
    blobs.forEach(open(Samples.START)::put);
    BlobStore now = open(LATER);
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Callable<Object>> work = new ArrayList<>();
      work.add(() -> now.sweep(_ -> false, BETWEEN));
      blobs.forEach(blob -> work.add(() -> now.put(blob)));
      for (Future<Object> done : threads.invokeAll(work)) {
        done.get();
      }
    }
    assertThat(blobs).allMatch(blob -> now.find(blob.hash()).isPresent());
  }

  @Test
  void theFirstClaimHolds() {
    assertThat(open(LATER).claim("first")).isEqualTo("first");
    assertThat(open(LATER).claim("second")).isEqualTo("first");
  }
}
