package dev.patchwright.engine.brief;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.proof.Withholding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The records of a break that a model may be shown, and the pages cut down around them. */
public final class Exhibits {
  private static final int FEWEST_SAMPLES = 3;
  private static final int MOST_SAMPLES = 5;
  private static final int SURVIVORS_CONSIDERED = 60;
  private static final int SHORTEST_SECRET = 3;
  private static final int SHORTEST_TELLING = 8;

  private final List<Row> survivors;
  private final List<Row> samples;
  private final List<Row> withheld;
  private final List<String> secrets;
  private final Veil veil;

  public Exhibits(Breakage breakage) {
    Assignment assignment = Withholding.assign(breakage);
    Key key = breakage.key();
    Set<List<String>> withheldKeys =
        assignment.withheldKeys().stream().map(key::of).collect(toSet());
    List<Row> shown = rowsOf(assignment.breakage());
    this.withheld =
        rowsOf(breakage).stream().filter(row -> withheldKeys.contains(key.of(row))).toList();
    this.survivors =
        Stream.concat(
                breakage.confirmed().stream().map(row -> row.without(breakage.retired())),
                surviving(IndexedPage.of(breakage.page()), shown, key))
            .limit(SURVIVORS_CONSIDERED)
            .toList();
    this.samples = choose(survivors);
    this.secrets = secrets(shown, breakage);
    this.veil =
        new Veil(
            Stream.of(breakage.page(), breakage.baseline().page())
                .flatMap(this::spellings)
                .toList());
  }

  /** A few right records of the page, with every field among them. Empty where none is known. */
  public List<Row> samples() {
    return samples;
  }

  public Veil veil() {
    return veil;
  }

  /** The page cut down to about so many characters around the rows, without withheld records. */
  public String excerpt(Page page, List<Row> rows, int size) {
    IndexedPage indexed = IndexedPage.of(page);
    return Excerpt.of(indexed, new Landmarks(indexed, rows, survivors, withheld, veil), veil, size);
  }

  /** The records that a parser gave for the samples, rightly or not. */
  public static List<Row> counterparts(List<Row> output, List<Row> samples, Key key, Veil veil) {
    Set<String> telling =
        samples.stream()
            .flatMap(row ->
                Stream.concat(
                    key.of(row).stream(),
                    row.items().filter(value -> value.length() >= SHORTEST_TELLING)))
            .filter(value -> !value.isEmpty())
            .collect(toSet());
    Set<List<String>> keys = samples.stream().map(key::of).collect(toSet());
    return Stream.concat(
            output.stream().filter(row -> output.size() == 1 || keys.contains(key.of(row))),
            output.stream().filter(row -> row.items().filter(telling::contains).count() > 1))
        .distinct()
        .limit(SURVIVORS_CONSIDERED)
        .filter(row -> !veil.touches(row))
        .limit(FEWEST_SAMPLES)
        .toList();
  }

  private static List<Row> rowsOf(Breakage breakage) {
    return breakage.baselines().stream()
        .flatMap(generation -> generation.rows().stream())
        .distinct()
        .toList();
  }

  /** A record is there if its key is or, since keys change too, most of what only it says. */
  private static Stream<Row> surviving(IndexedPage page, List<Row> rows, Key key) {
    Set<List<String>> seen = new HashSet<>();
    List<Row> newest = rows.stream().filter(row -> seen.add(key.of(row))).toList();
    Multiset<String> uses =
        newest.stream().flatMap(Row::items).collect(toCollection(HashMultiset::create));
    Predicate<String> there = value -> !page.find(value).isEmpty();
    return newest.stream()
        .filter(row -> {
          List<String> own =
              row.items()
                  .filter(value -> value.length() >= SHORTEST_TELLING && uses.count(value) == 1)
                  .toList();
          return (!key.fields().isEmpty() && key.of(row).stream().allMatch(there))
              || 2 * own.stream().filter(there).count() > own.size();
        });
  }

  private static List<Row> choose(List<Row> survivors) {
    List<Row> chosen = new ArrayList<>();
    Set<String> covered = new HashSet<>();
    for (Row row : survivors) {
      boolean adds =
          covered.addAll(Maps.filterValues(row.fields(), value -> !value.absent()).keySet());
      if (chosen.size() < (adds ? MOST_SAMPLES : FEWEST_SAMPLES)) {
        chosen.add(row);
      }
    }
    return List.copyOf(chosen);
  }

  /** What a shown record or the live parser says as well is no secret. */
  private List<String> secrets(List<Row> shown, Breakage breakage) {
    Set<String> known =
        Stream.concat(shown.stream(), breakage.confirmed().stream())
            .flatMap(Row::items)
            .collect(toSet());
    return withheld.stream()
        .flatMap(Row::items)
        .distinct()
        .filter(value -> !known.contains(value) && !within(breakage.live().source(), value))
        .toList();
  }

  private Stream<String> spellings(Page page) {
    IndexedPage indexed = IndexedPage.of(page);
    String said = samples.stream().flatMap(Row::items).collect(joining("\n"));
    return secrets.stream()
        .flatMap(secret ->
            Stream.concat(Stream.of(secret), indexed.find(secret).stream().map(Place::written)))
        .distinct()
        .filter(spelling -> spelling.length() >= SHORTEST_SECRET && !within(said, spelling));
  }

  private static boolean within(String text, String value) {
    return text.contains(value) && Pattern.compile(Veil.asWords(value)).matcher(text).find();
  }
}
