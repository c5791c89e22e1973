package dev.patchwright.core.blob;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Immutable bytes, known by their hash. */
public final class Blob {
  private final byte[] bytes;
  private final Supplier<Hash> hash;

  private Blob(byte[] bytes) {
    this.bytes = bytes;
    this.hash = Suppliers.memoize(() -> Hash.of(bytes));
  }

  /** Takes the array over: the caller must not change it afterwards. */
  public static Blob wrap(byte[] bytes) {
    return new Blob(bytes);
  }

  public static Blob of(String text) {
    return new Blob(text.getBytes(UTF_8));
  }

  public Hash hash() {
    return hash.get();
  }

  public int size() {
    return bytes.length;
  }

  public InputStream open() {
    return new ByteArrayInputStream(bytes);
  }

  public byte[] toByteArray() {
    return bytes.clone();
  }

  public String utf8() {
    return new String(bytes, UTF_8);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Blob blob && Arrays.equals(bytes, blob.bytes);
  }

  @Override
  public int hashCode() {
    return hash().hashCode();
  }

  @Override
  public String toString() {
    return "Blob[%d bytes]".formatted(bytes.length);
  }
}
