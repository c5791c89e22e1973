package dev.patchwright.engine.induce.list;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.induce.reading.Above;
import dev.patchwright.engine.induce.reading.Column;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.select.Spread;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Judges whether each unit that a selector reaches ought to be a row. */
final class Standings {
  /** The price of taking a unit in, and of leaving it out, on the scale of selectors' costs. */
  enum Standing {
    EXAMPLE(0, 40),
    LIKE_THE_EXAMPLES(0, 6),
    DOUBTFUL(0, 0.9),
    OF_ANOTHER_LIST(5, 0),
    NO_RECORD(8, 0),
    LEFT_OUT(10, 0);

    final double in;
    final double out;

    Standing(double in, double out) {
      this.in = in;
      this.out = out;
    }
  }

  private static final Pattern ADVERT =
      Pattern.compile(
          "(?iu)\\W*(?:sponsor(?:ed)?(?: by .*| content| post| link| listing)?|promoted|promo|paid (?:post|content)|advert(?:isement|orial)?|ads?|anzeige|werbung|gesponsert|patrocinado|publicidad|publicité|sponsorisé)\\W*");
  private static final int ROWS = 200;

  private final Lesson lesson;
  private final Draft draft;
  private final Predicate<Scope> listed;
  private final Predicate<Scope> close;
  private final Set<String> usualMarks = new HashSet<>();
  private final Set<String> usualDresses = new HashSet<>();
  private final Set<Scope> pooled;
  private final Supplier<ListMultimap<List<String>, Scope>> closeKeys =
      Suppliers.memoize(this::readCloseKeys);
  private final Map<Scope, Standing> known = new HashMap<>();

  Standings(Lesson lesson, Draft draft) {
    this.lesson = lesson;
    this.draft = draft;
    List<Scope> rows = List.copyOf(draft.rows().keySet());
    boolean grouped = draft.fields().stream().anyMatch(Draft::readsOutside);
    close = draft.pool().listOf(rows, true);
    listed = draft.pool().listOf(rows, lesson.narrowest() && !grouped);
    pooled = new HashSet<>(draft.pool().units());
    for (Scope row : Spread.of(rows, ROWS)) {
      usualMarks.addAll(draft.pool().marks(row));
      usualDresses.add(draft.pool().dress(row));
    }
  }

  Standing of(Scope unit) {
    return known.computeIfAbsent(unit, this::judge);
  }

  private Standing judge(Scope unit) {
    if (draft.rows().containsKey(unit)) {
      return Standing.EXAMPLE;
    }
    Row record = draft.record(unit);
    List<String> key = lesson.key().of(record);
    double flaws = flaws(record);
    // Gaps alone make no advert: a row in the list's own dress may just be sparse.
    if (flaws >= (usualDresses.contains(draft.pool().dress(unit)) ? 0.42 : 0.25)
        || isHollow(record)
        || isAdvert(unit)
        || isHeading(unit, record)
        || (!key.isEmpty() && key.stream().allMatch(String::isEmpty) && headsAGroup(unit))) {
      return Standing.NO_RECORD;
    }
    if (lesson.past().leftOut().contains(key) || hasMark(unit, lesson.past().marks()::contains)) {
      return Standing.LEFT_OUT;
    }
    boolean elsewhere =
        !close.test(unit)
            || !pooled.contains(unit)
            || !usualDresses.contains(draft.pool().dress(unit));
    if (!listed.test(unit) || (elsewhere && !key.isEmpty() && isAmongClose(unit, key))) {
      return Standing.OF_ANOTHER_LIST;
    }
    return flaws > 0.15 ? Standing.DOUBTFUL : Standing.LIKE_THE_EXAMPLES;
  }

  /**
   * The share of the fields that every record has, which this one lacks or has a strange value in.
   */
  private double flaws(Row record) {
    return lesson.fields().stream()
        .filter(field ->
            field.required()
                && field.type() != Field.Type.BOOLEAN
                && record.fields().containsKey(field.name()))
        .mapToDouble(field -> flaw(field, Profile.textOf(record.get(field.name()))))
        .average()
        .orElseGet(() -> record.fields().values().stream().allMatch(Value::absent) ? 1 : 0);
  }

  private double flaw(Profile field, String value) {
    if (value.isEmpty()) {
      boolean inKey = lesson.key().fields().contains(field.name());
      // A row with no link is often no record; one with no other key may just have been misread.
      double keyGap = field.kind() == ValueKind.LINK ? 3 : 1;
      return inKey ? keyGap : field.surpriseAtGap();
    }
    double likeness = field.likeness(value);
    return likeness <= 0.1 && field.kind() != ValueKind.TEXT ? 0.6 : likeness < 0.3 ? 0.4 : 0;
  }

  /** A template that a script has yet to fill in, or a row that lacks most of what all have. */
  private boolean isHollow(Row record) {
    List<String> required =
        lesson.fields().stream()
            .filter(field -> field.required() && record.fields().containsKey(field.name()))
            .map(field -> record.get(field.name()).plain())
            .toList();
    return required.stream().anyMatch(value -> value.startsWith("{{"))
        || 3 * Collections.frequency(required, "") >= 2 * Math.max(3, required.size());
  }

  private boolean isAdvert(Scope unit) {
    return hasMark(unit, ADVERT.asMatchPredicate());
  }

  private boolean hasMark(Scope unit, Predicate<String> telling) {
    return draft.pool().marks(unit).stream()
        .anyMatch(mark -> !usualMarks.contains(mark) && telling.test(mark));
  }

  /** Whether the unit holds what the rows under it take a field from. */
  private boolean headsAGroup(Scope unit) {
    Element row = unit.element();
    return draft.fields().stream()
        .flatMap(Draft::hopsOf)
        .filter(Above.class::isInstance)
        .flatMap(above -> above.from(List.of(row), unit).stream())
        .anyMatch(heading -> heading.parents().contains(row));
  }

  /** A table's header row, or a row of one cell among rows of several. */
  private boolean isHeading(Scope unit, Row record) {
    Element row = unit.element();
    int cells = draft.rows().keySet().iterator().next().element().childrenSize();
    boolean odd =
        row.nameIs("tr")
            && (row.children().stream().noneMatch(cell -> cell.nameIs("td"))
                || (row.childrenSize() == 1 && cells > 1));
    return odd
        || draft.fields().stream()
            .anyMatch(field ->
                Draft.hopsOf(field)
                    .anyMatch(hop ->
                        hop instanceof Column column
                            && column.header().equals(record.get(field.name()).plain())));
  }

  /**
   * Whether another unit has the key too, and is a better claimant: an example, or nearer to them.
   */
  private boolean isAmongClose(Scope unit, List<String> key) {
    boolean insider = close.test(unit) && pooled.contains(unit);
    return closeKeys.get().get(key).stream()
        .limit(ROWS)
        .anyMatch(other ->
            !insider
                || (draft.rows().containsKey(other)
                    && draft.record(other).equals(draft.record(unit))));
  }

  private ListMultimap<List<String>, Scope> readCloseKeys() {
    return Multimaps.index(
        draft.pool().units().stream().filter(close).toList(),
        unit -> lesson.key().of(draft.record(unit)));
  }
}
