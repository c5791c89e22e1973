package dev.patchwright.ui.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import dev.patchwright.core.blob.Hash;
import java.security.SecureRandom;

/** Secrets are too random to guess, so a plain digest is safe to store and to look up by. */
final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int BYTES = 24;

  private Secrets() {}

  static String next() {
    byte[] bits = new byte[BYTES];
    RANDOM.nextBytes(bits);
    return BaseEncoding.base64Url().encode(bits);
  }

  static Hash digest(String secret) {
    return Hash.of(secret.getBytes(UTF_8));
  }
}
