package dev.patchwright.core.access;

import dev.patchwright.core.blob.Hash;
import java.time.Instant;

/**
 * Stands in for a token in a browser, and is worth nothing once that token is gone.
 *
 * @param secret the digest of what the browser holds
 * @param token the digest of the token
 */
public record Pass(Hash secret, Kind kind, Hash token, Instant expires) {
  public enum Kind {
    /** Can be exchanged for a session, once. */
    LINK,
    SESSION
  }
}
