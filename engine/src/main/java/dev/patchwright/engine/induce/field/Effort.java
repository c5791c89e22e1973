package dev.patchwright.engine.induce.field;

/**
 * A bound on the search for one field, counted in characters looked at and not in time, so that the
 * result is the same on every machine. Cheap readings are tried first, so stopping loses little.
 */
final class Effort {
  private static final long LIMIT = 8_000_000;

  private long spent;

  void spend(long characters) {
    spent += characters;
  }

  boolean isSpent() {
    return spent > LIMIT;
  }
}
