package dev.patchwright.core.repair;

import dev.patchwright.core.blob.Hash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a parser finds its rows and each field, for someone who keeps a scraper in another
 * language.
 *
 * @param rows the selector of the rows; null where they are not found by one
 */
public record Outline(Hash parser, @Nullable String rows, List<Field> fields) {
  /**
   * One field.
   *
   * @param selectors in the order in which they are applied, from the row
   * @param attribute null for the text
   * @param expression all of it, conversions too
   */
  public record Field(
      String name, List<String> selectors, @Nullable String attribute, String expression) {}
}
