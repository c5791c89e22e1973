package dev.patchwright.engine.drift.survey;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Observation;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run and its baseline side by side: all that the signs of drift are read from. */
public final class Comparison {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_-]+");

  private final Observation observation;
  private final Survey before;
  private final Survey now;
  private final boolean single;
  private final Set<String> namedByParser;
  private final Map<String, Fingerprint> past = new HashMap<>();
  private final Map<String, Fingerprint> present = new HashMap<>();
  private final Pairs pairs;

  /** Held here, since a page too large for the cache would be parsed again for each row. */
  private final List<Supplier<Set<String>>> baselineMarkings = new ArrayList<>();

  private final Supplier<Boolean> hasNewMarkup = Suppliers.memoize(this::findNewMarkup);

  public Comparison(Observation observation) {
    this.observation = observation;
    Snapshot baseline = observation.baselines().getFirst();
    List<Row> rows =
        observation.run().rows().stream().map(row -> row.without(observation.retired())).toList();
    single =
        rows.size() <= 1
            && observation.baselines().stream().allMatch(snapshot -> snapshot.rows().size() == 1);
    before =
        new Survey(
            IndexedPage.of(baseline.page()),
            baseline.rows(),
            single,
            Suppliers.memoize(() -> spread(baseline.rows().size())));
    now =
        new Survey(
            IndexedPage.of(observation.page()), rows, single, Suppliers.memoize(this::watchedRows));
    for (Snapshot snapshot : observation.baselines()) {
      baselineMarkings.add(
          Suppliers.memoize(() ->
              Markings.of(
                  snapshot.equals(baseline) ? before.page() : IndexedPage.of(snapshot.page()))));
    }
    pairs = new Pairs(baseline.rows(), rows, observation.key());
    namedByParser =
        Stream.concat(
                observation.baselineTrace().lookups().stream(),
                observation.run().trace().lookups().stream())
            .flatMap(lookup -> NAME.matcher(DIGIT.removeFrom(lookup.literal())).results())
            .map(name -> "." + name.group())
            .collect(toSet());
  }

  public Observation observation() {
    return observation;
  }

  public Survey before() {
    return before;
  }

  public Survey now() {
    return now;
  }

  /** Whether the page is about one thing, and no list. */
  public boolean single() {
    return single;
  }

  public Pairs pairs() {
    return pairs;
  }

  public List<String> fields() {
    return Row.fieldsOf(before.rows());
  }

  public Fingerprint past(String field) {
    return past.computeIfAbsent(field, _ -> Fingerprint.of(before.rows(), field));
  }

  public Fingerprint present(String field) {
    return present.computeIfAbsent(field, _ -> Fingerprint.of(now.rows(), field));
  }

  /** The field in each generation of baseline, read only as far as the stream is. */
  public Stream<Fingerprint> history(String field) {
    return Stream.concat(
        Stream.of(past(field)),
        observation.baselines().stream()
            .skip(1)
            .map(snapshot -> Fingerprint.of(snapshot.rows(), field)));
  }

  /**
   * Whether the field's values were on the page, and not constants, times or computed by the
   * parser.
   */
  public boolean isRead(String field) {
    List<Integer> sample = before.sample(field);
    return !sample.isEmpty()
        && sample.stream().filter(row -> !before.placesOf(row, field).isEmpty()).count()
            >= 0.9 * sample.size();
  }

  /** Whether any of the markings is on no baseline page, and unknown to the parser too. */
  public boolean anyNovel(Set<String> markings) {
    return !novel(markings).isEmpty();
  }

  public Set<String> novel(Set<String> markings) {
    Set<String> novel = new TreeSet<>(Sets.difference(markings, namedByParser));
    for (Supplier<Set<String>> known : baselineMarkings) {
      if (!novel.isEmpty()) {
        novel.removeAll(known.get());
      }
    }
    if (novel.stream().anyMatch(Markings::isOfJson)) {
      novel.removeAll(before.rowMarkings());
    }
    return novel;
  }

  /**
   * Whether the field's values stand, for the most part, where they never stood on the baseline
   * page.
   */
  public boolean hasMoved(String field) {
    List<Integer> sample = now.sample(field);
    long away =
        sample.stream()
            .filter(row ->
                Collections.disjoint(now.homes(row, now.placesOf(row, field)), before.homes(field)))
            .count();
    return 2 * away > sample.size() && isRead(field);
  }

  /**
   * Whether the page has markup that the baseline had not. For records in JSON, the keys are
   * markup.
   */
  public boolean hasNewMarkup() {
    return hasNewMarkup.get();
  }

  private boolean findNewMarkup() {
    boolean inJson =
        !now.page().json().isEmpty()
            && !before.rows().isEmpty()
            && (before.page().isJson() || before.region(0).orElse(null) instanceof Region.InJson);
    return anyNovel(Markings.of(now.page()))
        || (inJson
            && !Markings.jsonPaths(before.page()).containsAll(Markings.jsonPaths(now.page())));
  }

  /** In the old markup, a row that is as it was can show nothing new. */
  private List<Integer> watchedRows() {
    List<Integer> altered = pairs.altered();
    return hasNewMarkup() || single
        ? Stream.concat(altered.stream().limit(12), spread(now.rows().size()).stream())
            .distinct()
            .toList()
        : altered;
  }

  /** Every row, those at the start, middle and end first. */
  private static List<Integer> spread(int rows) {
    IntStream first =
        IntStream.of(0, rows / 16 * 8, Math.max(0, rows - 8))
            .flatMap(start -> IntStream.range(start, Math.min(rows, start + 8)));
    return IntStream.concat(first, IntStream.range(0, rows)).distinct().boxed().toList();
  }
}
