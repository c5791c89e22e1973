package dev.patchwright.engine.proof;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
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

/** The rows that the live parser left out of the old page, and what that says of the new one. */
final class LeftOut {
  private final Trial trial;
  private final Sources now;
  private final List<Region> skipped;
  private final Set<Set<String>> skippedTexts = new HashSet<>();
  private final Set<String> barring = new HashSet<>();
  private final Set<String> required = new HashSet<>();
  private final Map<String, Range<Double>> bounds = new HashMap<>();
  private boolean otherLists;
  private boolean byClass;
  private OptionalInt limit = OptionalInt.empty();

  LeftOut(Trial trial) {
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
    if (trial.habits().ignoresNewRows()
        && trial.habits().ownWords().contains(String.valueOf(before.rows().size()))) {
      limit = OptionalInt.of(before.rows().size());
    }
    skipped.forEach(region -> skippedTexts.add(textOf(before, region)));
    if (!among.isEmpty()) {
      learnFilter(before, finder, among);
    }
  }

  OptionalInt limit() {
    return limit;
  }

  boolean filters() {
    return !skipped.isEmpty();
  }

  /** Whether the live parser would have left this row out too. */
  boolean excuses(
      Region region, SkippedRows finder, Set<Optional<Region>> lists, Set<String> keptClasses) {
    if (atLimit() || skippedTexts.contains(textOf(now, region)) || failsFilter(region)) {
      return true;
    }
    if (!lists.contains(region.parent())) {
      return otherLists;
    }
    return (byClass && !keptClasses.containsAll(classesOf(now, region)))
        || bounds.entrySet().stream()
            .anyMatch(
                bound ->
                    amount(finder.read(region, bound.getKey()), bound.getKey())
                        .anyMatch(amount -> !bound.getValue().contains(amount)));
  }

  /**
   * A record that was kept before may have been pushed past the limit, or edited so that it fails
   * the filter.
   */
  boolean excusesKnown(Region region, boolean unchanged) {
    return atLimit() || failsFilter(region) || (!unchanged && !bounds.isEmpty());
  }

  /** Whether the live parser would have left this record out. */
  boolean bars(Region region) {
    return limit.isEmpty()
        && (skippedTexts.contains(textOf(now, region))
            || !Collections.disjoint(barring, wordsOf(now, region)));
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
    Set<String> words = wordsOf(now, region);
    return !Collections.disjoint(barring, words)
        || (!required.isEmpty() && Collections.disjoint(required, words));
  }

  /**
   * A filter's words stand in the parser's source, and part the rows that it kept from the rest.
   */
  private void learnFilter(Sources before, SkippedRows finder, List<Region> among) {
    List<Set<String>> kept =
        before.regions().stream().map(region -> wordsOf(before, region)).toList();
    List<Set<String>> dropped = among.stream().map(region -> wordsOf(before, region)).toList();
    Set<String> inKept = kept.stream().flatMap(Set::stream).collect(toSet());
    Set<String> inDropped = dropped.stream().flatMap(Set::stream).collect(toSet());
    Set<String> written = Sets.filter(trial.habits().ownWords(), word -> word.length() > 2);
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
    if (among.stream()
        .allMatch(
            region ->
                amount(finder.read(region, field), field)
                    .anyMatch(amount -> amount < kept.getMin()))) {
      bounds.put(field, Range.atLeast(keptNow.getMin()));
    } else if (among.stream()
        .allMatch(
            region ->
                amount(finder.read(region, field), field)
                    .anyMatch(amount -> amount > kept.getMax()))) {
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
    return now.kind(field) == Kind.DATE
        ? Dates.mentions(text, now.page().page().fetchedAt()).stream()
            .mapToDouble(date -> date.date().toEpochDay())
        : Numbers.readings(text).stream()
            .sorted(Comparator.reverseOrder())
            .limit(1)
            .mapToDouble(BigDecimal::doubleValue);
  }

  private static Set<String> wordsOf(Sources sources, Region region) {
    return sources.wordsOf(region);
  }

  /** What a reader sees of the row, which a change of markup leaves as it is. */
  private static Set<String> textOf(Sources sources, Region region) {
    return sources.columns(region).slots().stream()
        .filter(
            slot ->
                slot instanceof Slot.JsonLeaf
                    || slot instanceof Slot.OwnText
                    || (slot instanceof Slot.Text && slot.element().childrenSize() == 0)
                    || Slots.nameOf(slot).equals("href"))
        .flatMap(slot -> Tokens.words(slot.text()).stream())
        .collect(toSet());
  }
}
