package dev.patchwright.ui.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.patchwright.core.blob.Hash;
import java.util.Optional;

/** Knows who holds which token. */
public final class Tokens {
  private final Hash digest;

  public Tokens(String token) {
    this.digest = digest(token);
  }

  /** Digests are compared, so the time that this takes says nothing about a token. */
  public Optional<Operator> identify(String token) {
    return digest(token).equals(digest) ? Optional.of(new Operator("operator")) : Optional.empty();
  }

  private static Hash digest(String token) {
    return Hash.of(token.getBytes(UTF_8));
  }
}
