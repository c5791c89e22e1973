package dev.patchwright.engine.drift;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.List;

/**
 * Finds the fields that a site seems to have dropped, which neither a patch nor rows bring back.
 */
public final class VanishedFields {
  /** One value that is gone may just have been edited. */
  private static final int FEWEST_VALUES = 2;

  /** A few values linger in menus and in prose. */
  private static final double MOST_LEFT = 0.2;

  private VanishedFields() {}

  /** Those whose values have left the page, although their records are still on it. */
  public static List<String> of(Breakage breakage) {
    IndexedPage before = IndexedPage.of(breakage.baseline().page());
    IndexedPage after = IndexedPage.of(breakage.page());
    List<Row> survivors =
        breakage.baseline().rows().stream()
            .filter(row -> !breakage.key().fields().isEmpty())
            .filter(row -> breakage.key().of(row).stream().allMatch(value -> shows(after, value)))
            .toList();
    return Row.fieldsOf(survivors).stream()
        .filter(field -> vanished(values(survivors, field, before), after))
        .toList();
  }

  /** What the parser computed was never on the page, and so can't have left it. */
  private static List<String> values(List<Row> rows, String field, IndexedPage before) {
    return Row.itemsOf(rows, field).distinct().filter(value -> shows(before, value)).toList();
  }

  private static boolean vanished(List<String> values, IndexedPage after) {
    return values.size() >= FEWEST_VALUES
        && values.stream().filter(value -> shows(after, value)).count()
            <= MOST_LEFT * values.size();
  }

  private static boolean shows(IndexedPage page, String value) {
    return !value.isEmpty()
        && page.find(value).stream().anyMatch(place -> place.inText() || place.whole());
  }
}
