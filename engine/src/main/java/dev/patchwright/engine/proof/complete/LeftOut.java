package dev.patchwright.engine.proof.complete;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Trial;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The rows that the live parser left out of the old page, and what that says of the new one. */
public final class LeftOut {
  private static final int MOST_PLACES = 16;

  private final Trial trial;
  private final Sources now;
  private final List<Region> skipped;
  private final Set<List<String>> skippedKeys = new HashSet<>();
  private final Map<Region, Region> skippedByPart = new HashMap<>();
  private final Map<String, Range<Double>> barred = new HashMap<>();
  private final Set<String> barring = new HashSet<>();
  private final Set<String> required = new HashSet<>();
  private final Map<String, Range<Double>> bounds = new HashMap<>();
  private boolean otherLists;
  private boolean byClass;
  private final OptionalInt limit;

  /** The limit is the count at which the live parser stops. */
  public LeftOut(Trial trial, OptionalInt limit) {
    this.limit = limit;
    this.trial = trial;
    now = trial.sources();
    Sources before = trial.habits().before().filter(sources -> !sources.oneThing()).orElse(null);
    if (before == null) {
      skipped = List.of();
      return;
    }
    SkippedRows finder = new SkippedRows(before, trial.evidence().key(), trial.readFields());
    skipped = finder.find();
    Set<Optional<Region>> lists = listsOf(before);
    List<Region> among =
        skipped.stream().filter(region -> lists.contains(region.parent())).toList();
    otherLists = among.size() < skipped.size();

    for (Region region : skipped) {
      skippedKeys.add(finder.keyOf(region));
      region.parts().forEach(part -> skippedByPart.put(part, region));
    }
    skippedKeys.remove(List.of());
    if (!among.isEmpty()) {
      learnFilter(before, finder, among);
    }
  }

  public OptionalInt limit() {
    return limit;
  }

  boolean filters() {
    return !skipped.isEmpty();
  }

  /** Whether the live parser would have left this row out too. */
  boolean excuses(
      Region region, SkippedRows finder, Set<Optional<Region>> lists, Set<String> keptClasses) {
    if (atLimit() || skippedKeys.contains(finder.keyOf(region)) || failsFilter(region)) {
      return true;
    }
    if (!lists.contains(region.parent())) {
      return otherLists;
    }
    return (byClass && !keptClasses.containsAll(classesOf(now, region)))
        || bounds.entrySet().stream()
            .anyMatch(bound ->
                amount(finder.read(region, bound.getKey()), bound.getKey())
                    .anyMatch(amount -> !bound.getValue().contains(amount)));
  }

  /**
   * A record that was kept before may have been pushed past the limit, or edited so that it fails
   * the filter.
   */
  public boolean excusesKnown(Region region, boolean unchanged) {
    return atLimit() || failsFilter(region) || (!unchanged && !bounds.isEmpty());
  }

  /** Whether the live parser would have left this record out. */
  boolean bars(int record) {
    if (limit.isPresent()) {
      return false;
    }
    if (!barring.isEmpty() || !required.isEmpty()) {
      return now.region(record)
              .filter(region -> !Collections.disjoint(barring, now.wordsOf(region)))
              .isPresent()
          || wasSkipped(record, true);
    }
    return wasSkipped(record, false)
        || barred.entrySet().stream()
            .anyMatch(range ->
                amount(trial.value(record, range.getKey()).plain(), range.getKey())
                    .anyMatch(range.getValue()::contains));
  }

  /** A row that was left out for a word, such as "closed", may have lost that word since. */
  private boolean wasSkipped(int record, boolean byWords) {
    if (byWords && now.region(record).filter(this::failsFilter).isEmpty()) {
      return false;
    }
    IndexedPage old = trial.habits().before().orElseThrow().page();
    List<String> values =
        trial.readFields().stream()
            .filter(field -> now.of(record, field).way() == Sources.Way.OWN)
            .flatMap(field -> trial.value(record, field).plainItems().stream())
            .toList();
    return values.stream().map(old::find).min(comparingInt(List::size)).stream()
        .flatMap(places -> places.stream().limit(MOST_PLACES))
        .flatMap(place ->
            Stream.iterate(
                Optional.of(Region.around(place)),
                Optional::isPresent,
                level -> level.orElseThrow().parent()))
        .map(level -> skippedByPart.get(level.orElseThrow()))
        .anyMatch(region ->
            region != null
                && values.stream().noneMatch(value -> old.find(value, region).isEmpty()));
  }

  static Set<Optional<Region>> listsOf(Sources sources) {
    return sources.regions().stream().map(Region::parent).collect(toSet());
  }

  static Set<String> classesOf(Sources sources, Region region) {
    return sources.columns(region).slots().stream()
        .filter(slot -> Slots.nameOf(slot).equals("class"))
        .flatMap(slot -> Splitter.on(' ').splitToStream(slot.text()))
        .collect(toSet());
  }

  private boolean atLimit() {
    return limit.isPresent() && limit.getAsInt() == now.rows().size();
  }

  private boolean failsFilter(Region region) {
    Set<String> words = now.wordsOf(region);
    return !Collections.disjoint(barring, words)
        || (!required.isEmpty() && Collections.disjoint(required, words));
  }

  /**
   * A filter's words stand in the parser's source, and part the rows that it kept from the rest.
   */
  private void learnFilter(Sources before, SkippedRows finder, List<Region> among) {
    List<Set<String>> kept = before.regions().stream().map(before::wordsOf).toList();
    List<Set<String>> dropped = among.stream().map(before::wordsOf).toList();
    Set<String> inKept = kept.stream().flatMap(Set::stream).collect(toSet());
    Set<String> inDropped = dropped.stream().flatMap(Set::stream).collect(toSet());
    Set<String> written =
        Sets.union(inKept, inDropped).stream()
            .filter(word ->
                word.length() > 2
                    && trial.habits().ownWords().contains(word)
                    && outlasts(word, before))
            .collect(toSet());
    adopt(barring, Sets.intersection(written, Sets.difference(inDropped, inKept)), dropped);
    adopt(required, Sets.intersection(written, Sets.difference(inKept, inDropped)), kept);
    Set<String> keptClasses =
        before.regions().stream()
            .flatMap(region -> classesOf(before, region).stream())
            .collect(toSet());
    byClass =
        among.stream().noneMatch(region -> keptClasses.containsAll(classesOf(before, region)));
    trial.readFields().stream()
        .filter(field -> before.kind(field).respelt())
        .forEach(field -> learnBound(before, finder, among, field));
  }

  /** A class that the redesign has renamed no longer tells rows apart. */
  private boolean outlasts(String word, Sources before) {
    return !now.page().find(word).isEmpty()
        || before.page().find(word).stream().anyMatch(Place::inText);
  }

  private static void adopt(Set<String> rule, Set<String> words, List<Set<String>> rows) {
    if (rows.stream().noneMatch(row -> Collections.disjoint(row, words))) {
      rule.addAll(words);
    }
  }

  /** A threshold lies somewhere beyond the kept values, on the side where all dropped ones are. */
  private void learnBound(Sources before, SkippedRows finder, List<Region> among, String field) {
    DoubleSummaryStatistics kept = amounts(before, field).summaryStatistics();
    DoubleSummaryStatistics keptNow = amounts(now, field).summaryStatistics();
    if (limit.isPresent() || kept.getCount() == 0 || keptNow.getCount() == 0) {
      return;
    }
    DoubleSummaryStatistics dropped =
        among.stream()
            .flatMapToDouble(region ->
                amount(finder.read(region, field), field)
                    .filter(amount -> amount < kept.getMin() || amount > kept.getMax())
                    .limit(1))
            .summaryStatistics();
    // In a sorted list, the rows past a heading or a limit lie on one side by chance.
    if (dropped.getCount() < among.size() || !barring.isEmpty() || !required.isEmpty()) {
      return;
    }
    if (dropped.getMax() < kept.getMin()) {
      bounds.put(field, Range.atLeast(keptNow.getMin()));
      barred.put(field, Range.atMost(dropped.getMax()));
    } else if (dropped.getMin() > kept.getMax()) {
      bounds.put(field, Range.atMost(keptNow.getMax()));
    }
  }

  private DoubleStream amounts(Sources sources, String field) {
    return sources.rows().stream()
        .flatMapToDouble(row -> amount(row.get(field).plain(), field).limit(1));
  }

  private DoubleStream amount(List<Slot> slots, String field) {
    return slots.stream().flatMapToDouble(slot -> amount(slot.text(), field));
  }

  private DoubleStream amount(String text, String field) {
    return now.kind(field) == ValueKind.DATE
        ? Dates.mentions(text, now.page().page().fetchedAt()).stream()
            .mapToDouble(date -> date.date().toEpochDay())
        : Numbers.readings(text).stream()
            .sorted(Comparator.reverseOrder())
            .limit(1)
            .mapToDouble(BigDecimal::doubleValue);
  }
}
