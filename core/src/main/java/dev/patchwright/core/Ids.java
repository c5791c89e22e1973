package dev.patchwright.core;

import com.google.common.io.BaseEncoding;
import java.security.SecureRandom;

/** Makes ids that are URL-safe, short enough to type, and not sequential. */
public final class Ids {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Ids() {}

  public static String next() {
    byte[] bits = new byte[8];
    RANDOM.nextBytes(bits);
    return BaseEncoding.base32Hex().lowerCase().omitPadding().encode(bits);
  }
}
