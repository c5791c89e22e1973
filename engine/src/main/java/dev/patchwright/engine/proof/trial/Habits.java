package dev.patchwright.engine.proof.trial;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trace.Tokens;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the live parser does of its own accord, as seen on the last page that it read rightly. A
 * patch is not blamed for doing the same.
 */
public final class Habits {
  /** Why a field's values are not on the page. */
  public enum Derivation {
    CONSTANT,
    FETCH_TIME,
    ROW_NUMBER,
    COMPUTED
  }

  /** A way of reading that is suspect unless the live parser has it too. */
  public enum Liberty {
    RECASED,
    STRUCK,
    CUT
  }

  public static final Habits NONE = new Habits();

  private final Map<String, Derivation> derived = new LinkedHashMap<>();
  private final SetMultimap<String, String> defaults = HashMultimap.create();
  private final SetMultimap<String, Liberty> liberties = HashMultimap.create();
  private final Optional<Sources> before;
  private final Set<String> ownWords;

  private Habits() {
    before = Optional.empty();
    ownWords = Set.of();
  }

  public Habits(Parser live, Snapshot baseline) {
    Sources sources =
        new Sources(
            IndexedPage.of(baseline.page()),
            baseline.rows(),
            Row.fieldsOf(baseline.rows()),
            baseline.rows().size() == 1);
    before = Optional.of(sources);
    ownWords = Set.copyOf(Tokens.words(live.source()));
    for (String field : Row.fieldsOf(baseline.rows())) {
      study(sources, field, live);
      noteLiberties(sources, field);
    }
  }

  public Optional<Sources> before() {
    return before;
  }

  public Set<String> ownWords() {
    return ownWords;
  }

  public Optional<Derivation> derivation(String field) {
    return Optional.ofNullable(derived.get(field));
  }

  /** Whether the live parser gave this value where the page did not, such as "n/a". */
  public boolean isDefault(String field, Value value) {
    return defaults.containsEntry(field, value.plain());
  }

  /** Whether any of the field's old values stood on the page only in this way. */
  public boolean ever(String field, Liberty liberty) {
    return liberties.containsEntry(field, liberty);
  }

  /** With no live parser, nothing shows that the field's letter case is the page's. */
  public boolean mayRecase(String field) {
    return before.isEmpty() || ever(field, Liberty.RECASED);
  }

  private void noteLiberties(Sources sources, String field) {
    for (int record = 0; record < sources.rows().size(); record++) {
      List<Place> places = sources.of(record, field).places();
      for (Liberty liberty : Liberty.values()) {
        if (!places.isEmpty() && places.stream().allMatch(place -> takes(liberty, place))) {
          liberties.put(field, liberty);
        }
      }
    }
  }

  private static boolean takes(Liberty liberty, Place place) {
    return switch (liberty) {
      case RECASED -> place.spelling() == Place.Spelling.FOLDED;
      case STRUCK -> place.struck();
      case CUT -> !place.whole();
    };
  }

  private void study(Sources sources, String field, Parser live) {
    List<Row> rows = sources.rows();
    List<Value> values =
        rows.stream().map(row -> row.get(field)).filter(value -> !value.absent()).toList();
    List<Value> untraced =
        IntStream.range(0, rows.size())
            .filter(record -> sources.of(record, field).way() == Sources.Way.NOWHERE)
            .mapToObj(record -> rows.get(record).get(field))
            .toList();
    if (values.isEmpty()) {
      return;
    }
    boolean constant = values.size() == rows.size() && values.stream().distinct().count() == 1;
    boolean mostlyUntraced = 2 * untraced.size() > values.size();
    if (constant && mostlyUntraced && isFetchTime(values.getFirst(), sources.page().page())) {
      derived.put(field, Derivation.FETCH_TIME);
    } else if (constant
        && isWrittenIn(live, values.getFirst())
        && (mostlyUntraced || values.getFirst() instanceof Value.Text)) {
      derived.put(
          field,
          values.getFirst() instanceof Value.Bool ? Derivation.COMPUTED : Derivation.CONSTANT);
    } else if (mostlyUntraced || values.getFirst() instanceof Value.Bool) {
      derived.put(field, countsRows(rows, field) ? Derivation.ROW_NUMBER : Derivation.COMPUTED);
    } else {
      untraced.stream()
          .filter(value -> isWrittenIn(live, value))
          .forEach(value -> defaults.put(field, value.plain()));
    }
  }

  private static boolean isWrittenIn(Parser parser, Value value) {
    return value instanceof Value.Text
        ? Stream.of("'", "\"", "`")
            .anyMatch(quote -> parser.source().contains(quote + value.plain() + quote))
        : value.plainItems().stream().allMatch(parser.source()::contains);
  }

  public static boolean isFetchTime(Value value, Page page) {
    LocalDate day = LocalDate.ofInstant(page.fetchedAt(), ZoneOffset.UTC);
    return Dates.mentions(value.plain(), page.fetchedAt()).stream()
        .anyMatch(date -> date.days().contains(day));
  }

  public static boolean countsRows(List<Row> rows, String field) {
    return rows.size() > 1
        && IntStream.of(0, 1)
            .anyMatch(first ->
                IntStream.range(0, rows.size())
                    .allMatch(
                        i -> rows.get(i).get(field).plain().equals(String.valueOf(first + i))));
  }
}
