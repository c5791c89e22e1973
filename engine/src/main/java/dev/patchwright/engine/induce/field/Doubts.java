package dev.patchwright.engine.induce.field;

import com.google.common.base.CharMatcher;
import dev.patchwright.engine.induce.convert.Amount;
import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.convert.Link;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.ValueKind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Prices what one reading gives in the rows whose values nobody knows. That is all there is to
 * choose by between readings that fit two or three examples equally well.
 */
final class Doubts {
  private static final double ODD_VALUE = 2;
  private static final double ODD_TEXT = 0.8;
  private static final double GAP = 2.5;
  private static final double BLANK = 0.1;
  private static final double REPEAT = 1;
  private static final double STRANGE_FRAME = 1.5;
  private static final double STRANGE_UNIT = 0.5;
  private static final double LIKE_ENOUGH = 0.6;

  /** Where no example shows a link escaped, the page's own spelling is the safer one. */
  private static final double ESCAPING = 0.3;

  /**
   * Beyond this, more doubts of a kind count for less: they are likely one cause, seen in many
   * rows.
   */
  private static final double PLENTY = 4;

  private static final CharMatcher IN_NUMBER = CharMatcher.anyOf("0123456789.,' ");

  private final Profile profile;
  private final Reading reading;
  private final Set<String> frames = new HashSet<>();
  private final Set<String> values = new HashSet<>();
  private final Set<String> units = new HashSet<>();
  private double gaps;
  private double oddities;
  private double strangeFrames;
  private boolean escapes;

  /** A cut that leaves every trusted text whole has shown no frame to expect. */
  private boolean shortens;

  Doubts(Profile profile, Reading reading) {
    this.profile = profile;
    this.reading = reading;
  }

  /** A row in which the reading is right. */
  void trust(List<String> raws, String found) {
    frames.addAll(frameOf(raws, found));
    if (reading.chain().has(Amount.class)) {
      units.add(unitOf(raws));
    }
    shortens |= !raws.equals(List.of(found));
    values.add(found);
  }

  void add(Scope row, List<String> raws, String found) {
    if (profile.type() == Field.Type.BOOLEAN) {
      return;
    }
    if (found.isEmpty()) {
      gaps += profile.surpriseAtGap() * (isBlank(row, raws) ? BLANK : GAP);
      return;
    }
    escapes |=
        reading.chain().has(Link.class)
            && found.contains("%")
            && raws.stream().noneMatch(raw -> raw.contains("%"));
    oddities += units.size() == 1 && !units.contains(unitOf(raws)) ? STRANGE_UNIT : 0;
    double oddness = Math.max(0, 1 - profile.likeness(found) / LIKE_ENOUGH);
    oddities += oddness * (profile.kind() == ValueKind.TEXT ? ODD_TEXT : ODD_VALUE);
    // Where gaps cost nothing, a strange frame must not make giving no value the better choice.
    strangeFrames +=
        !profile.required()
                || !shortens
                || frames.isEmpty()
                || frames.containsAll(frameOf(raws, found))
            ? 0
            : STRANGE_FRAME;
    oddities +=
        profile.kind() == ValueKind.LINK && profile.distinctness() > 0.95 && !values.add(found)
            ? REPEAT
            : 0;
  }

  /** Adds the row, and says whether it alone is a reason to look for another reading. */
  boolean isAlarmedBy(Scope row, List<String> raws, String found) {
    double before = gaps + oddities + strangeFrames;
    add(row, raws, found);
    return gaps + oddities + strangeFrames - before >= REPEAT;
  }

  double price() {
    return (escapes ? ESCAPING : 0) + tapered(gaps) + tapered(oddities) + tapered(strangeFrames);
  }

  private static double tapered(double sum) {
    return Math.min(sum, PLENTY + (sum - PLENTY) / 6);
  }

  /** An empty cell says that there is no value; a missing one may mean that the path is wrong. */
  private boolean isBlank(Scope row, List<String> raws) {
    return raws.stream().allMatch(String::isEmpty)
        && reading.source() instanceof Nodes nodes
        && nodes.take() instanceof Take.Text
        && !nodes.elements(row).isEmpty();
  }

  /**
   * What stands on each side of a value that was cut out: the marks, then a letter, a digit or the
   * end.
   */
  private List<String> frameOf(List<String> raws, String found) {
    int at =
        reading.chain().has(Cut.class) && raws.size() == 1 && !found.isEmpty()
            ? raws.getFirst().indexOf(found)
            : -1;
    return at < 0
        ? List.of()
        : List.of(
            "^" + edge(found, 0, 1),
            "<" + edge(raws.getFirst(), at - 1, -1),
            ">" + edge(raws.getFirst(), at + found.length(), 1));
  }

  /** What stands around a number. Where that differs, the number may be a neighbour's. */
  private static String unitOf(List<String> raws) {
    return IN_NUMBER.removeFrom(String.join("", raws));
  }

  private static String edge(String text, int from, int step) {
    StringBuilder edge = new StringBuilder();
    for (int i = from; i >= 0 && i < text.length() && text.charAt(i) != '\n'; i += step) {
      char c = text.charAt(i);
      if (Character.isLetterOrDigit(c)) {
        return edge.append(Character.isDigit(c) ? '9' : 'a').toString();
      }
      edge.append(c);
    }
    return edge.toString();
  }
}
