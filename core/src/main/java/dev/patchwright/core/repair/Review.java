package dev.patchwright.core.repair;

import dev.patchwright.core.blob.Hash;
import java.time.Instant;

/**
 * A second opinion on a proven patch. It is stored apart from the repair, so that nothing on the
 * way to promotion can read it.
 */
public record Review(
    String repair, String source, Hash patch, String reviewer, String brief, Instant at) {
  /** Stands as the reviewer where no model has read the patch. */
  public static final String PLAIN = "summary";

  public boolean byModel() {
    return !reviewer.equals(PLAIN);
  }

  public static String id(String repair, Hash patch) {
    return repair + "@" + patch;
  }
}
