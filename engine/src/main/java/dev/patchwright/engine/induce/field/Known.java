package dev.patchwright.engine.induce.field;

import com.google.common.primitives.Doubles;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.ValueKind;

/**
 * A row of the page whose value for one field is known.
 *
 * @param certain whether it is known for this very page; otherwise it may have been edited since
 */
public record Known(Scope row, String wanted, boolean certain) {
  /** The miss of a value that is nothing like the wanted one. */
  public static final double FAR = 1;

  private static final double RESPELLED = 0.05;

  String firstItem() {
    return wanted.lines().findFirst().orElse("");
  }

  /** 0 for the wanted value, and up to {@link #FAR} for others. */
  public double miss(String found, ValueKind kind) {
    return certain && !found.equals(wanted) ? FAR : miss(wanted, found, kind);
  }

  /** The same for a value that may have been edited. */
  public static double miss(String wanted, String found, ValueKind kind) {
    if (found.equals(wanted)) {
      return 0;
    }
    if (found.isEmpty() || wanted.isEmpty()) {
      return FAR;
    }
    if (found.equalsIgnoreCase(wanted)) {
      return RESPELLED;
    }
    return FAR - 0.7 * nearness(wanted, found, kind);
  }

  private static double nearness(String wanted, String found, ValueKind kind) {
    if (kind == ValueKind.DATE) {
      // Any two dates are spelt much alike.
      return found.regionMatches(0, wanted, 0, "yyyy".length()) ? 0.35 : 0.1;
    }
    Double was = kind == ValueKind.NUMBER ? Doubles.tryParse(wanted) : null;
    if (was == null) {
      return found.length() > 5 * wanted.length() + 20 ? 0 : Similarity.of(found, wanted);
    }
    Double now = Doubles.tryParse(found);
    return now == null
        ? 0
        : Math.max(0, 1 - 2 * Math.abs(now - was) / (Math.abs(now) + Math.abs(was) + 1));
  }
}
