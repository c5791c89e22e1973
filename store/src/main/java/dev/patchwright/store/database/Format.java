package dev.patchwright.store.database;

import dev.patchwright.core.Refusal;

/** The number of the documents' format, the same in every database and in a backup. */
public final class Format {
  public static final int CURRENT = 1;

  private Format() {}

  public static void requireReadable(String thing, long format) {
    if (format > CURRENT) {
      throw Refusal.conflict(
          "%s has format %d, and this release reads up to format %d. Upgrade Patchwright."
              .formatted(thing, format, CURRENT));
    }
  }
}
