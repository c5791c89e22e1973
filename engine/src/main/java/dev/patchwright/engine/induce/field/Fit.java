package dev.patchwright.engine.induce.field;

import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Reading;
import java.util.List;

/**
 * Readings of a field, and how well they do.
 *
 * @param loss their cost, plus the price of each miss and of each odd value
 * @param missed the known rows in which they give another value
 * @param miss the sum of those rows' {@link Known#miss misses}
 */
public record Fit(
    List<Reading> readings, Field.Type type, double loss, List<Known> missed, double miss) {
  public Field named(String name) {
    return new Field(name, readings, type);
  }

  boolean exact() {
    return missed.isEmpty();
  }

  Fit or(Fit other) {
    return other.loss < loss ? other : this;
  }
}
