package dev.patchwright.store.blob;

import dev.patchwright.store.firestore.FirestoreAddress;
import dev.patchwright.store.firestore.FirestoreBlobs;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;

/** Where the blobs are. It is all that the sandbox and browser workers know of the store. */
public sealed interface BlobSettings {
  String VARIABLE = "PATCHWRIGHT_BLOBS";

  BlobStore open(InstantSource clock);

  default BlobStore open() {
    return open(InstantSource.system());
  }

  /** The variables with which a child process finds the same blobs. */
  Map<String, String> environment();

  static BlobSettings from(Map<String, String> environment, Path defaultFolder) {
    return named(environment).orElseGet(() -> new Folder(defaultFolder));
  }

  /** Empty where the variable is not set. */
  static Optional<BlobSettings> named(Map<String, String> environment) {
    String value = environment.getOrDefault(VARIABLE, "").strip();
    if (value.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        FirestoreAddress.in(environment, VARIABLE)
            .<BlobSettings>map(Firestore::new)
            .orElseGet(() -> new Folder(Path.of(value))));
  }

  /** A folder, which may be a volume that several machines share. */
  record Folder(Path path) implements BlobSettings {
    @Override
    public BlobStore open(InstantSource clock) {
      return new FileBlobs(path, clock);
    }

    @Override
    public Map<String, String> environment() {
      return Map.of(VARIABLE, path.toAbsolutePath().toString());
    }
  }

  /** A Firestore database. */
  record Firestore(FirestoreAddress address) implements BlobSettings {
    @Override
    public BlobStore open(InstantSource clock) {
      return FirestoreBlobs.open(address, clock);
    }

    @Override
    public Map<String, String> environment() {
      return address.environment(VARIABLE);
    }
  }
}
