package dev.patchwright.core.blob;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.hash.Hashing;
import java.util.regex.Pattern;

/** A SHA-256 digest in lower-case hex. */
public record Hash(@JsonValue String hex) {
  private static final Pattern HEX = Pattern.compile("[0-9a-f]{64}");

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Hash {
    // Hashes become file names, so nothing else may pass for one.
    if (!HEX.matcher(hex).matches()) {
      throw new IllegalArgumentException("Not a SHA-256 digest: " + hex);
    }
  }

  public static Hash of(byte[] bytes) {
    return new Hash(Hashing.sha256().hashBytes(bytes).toString());
  }

  @Override
  public String toString() {
    return hex;
  }
}
