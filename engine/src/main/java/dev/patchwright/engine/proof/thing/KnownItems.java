package dev.patchwright.engine.proof.thing;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.proof.known.EditedValues;
import dev.patchwright.engine.proof.trace.Columns;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Weighs a list field of a page about one thing, such as a recipe's steps, some of them reworded.
 */
final class KnownItems {
  private static final int MOST_COMPARED = 200;
  private static final double SAME_ITEM = 0.8;

  private final Trial trial;
  private final Report report;
  private final IndexedPage page;
  private final String field;
  private final List<String> old;
  private final List<String> given;

  KnownItems(Trial trial, String field, List<String> old) {
    this.trial = trial;
    this.field = field;
    this.old = old;
    report = trial.report();
    page = trial.page();
    given = trial.value(0, field).plainItems();
  }

  void check() {
    List<String> lost = without(old, given);
    List<String> gained = without(given, old);
    List<String> fresh =
        gained.stream()
            .filter(item ->
                lost.stream().limit(MOST_COMPARED).noneMatch(was -> EditedValues.near(was, item)))
            .toList();
    Optional<String> missed = lost.stream().filter(this::isStillThere).findFirst();
    if (missed.isPresent()) {
      report.refute(
          Name.KNOWN_RECORDS,
          field,
          "%s lacks %s, which the page still has.".formatted(field, report.quote(missed.get())));
    } else if (gained.stream()
        .anyMatch(item -> Collections.frequency(given, item) > Math.max(1, siblingsSaying(item)))) {
      report.refute(
          Name.COMPLETE,
          field,
          "%s has an item more often than the page's list does.".formatted(field));
    } else if (2 * fresh.size() > given.size()) {
      report.doubt(
          Name.KNOWN_RECORDS,
          field,
          "Most items of %s are unlike any known one. Confirm the record to settle it."
              .formatted(field));
    } else if (!gained.isEmpty() || !lost.isEmpty()) {
      report.checked(
          field,
          0,
          "%d of %d items are known ones; the page has reworded or added the others."
              .formatted(given.size() - gained.size(), given.size()));
      checkKinship(fresh);
      checkOtherWording(gained);
    }
    checkSkipped();
  }

  private boolean isStillThere(String item) {
    return page.find(item).stream()
        .anyMatch(place -> place.whole() && place.spelling() != Place.Spelling.FOLDED);
  }

  private long siblingsSaying(String item) {
    return page.find(item).stream()
        .filter(Place::whole)
        .collect(groupingBy(KnownItems::kindOf, counting()))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
  }

  /** A new item must stand among the known ones, and not be a heading or a note beside them. */
  private void checkKinship(List<String> fresh) {
    Set<String> kinds =
        given.stream()
            .filter(item -> !fresh.contains(item))
            .flatMap(item -> page.find(item).stream())
            .map(KnownItems::kindOf)
            .collect(toSet());
    fresh.stream()
        .filter(item ->
            item.endsWith(":")
                || page.find(item).stream().map(KnownItems::kindOf).noneMatch(kinds::contains))
        .findFirst()
        .ifPresent(item ->
            report.doubt(
                Name.COMPLETE,
                field,
                "%s takes in %s, which is unlike the known items. Confirm the record to settle it."
                    .formatted(field, report.quote(item))));
  }

  /**
   * A page that had the list both in its text and in its JSON may have reworded each differently.
   */
  private void checkOtherWording(List<String> gained) {
    for (Predicate<Place> medium :
        List.<Predicate<Place>>of(Place::inText, place -> place.slot() instanceof Slot.JsonLeaf)) {
      BiPredicate<IndexedPage, String> has =
          (where, item) ->
              where.find(item).stream()
                  .anyMatch(
                      medium.and(
                          place -> place.whole() && place.spelling() != Place.Spelling.FOLDED));
      if (trial
          .habits()
          .before()
          .filter(before -> old.stream().allMatch(item -> has.test(before.page(), item)))
          .isPresent()) {
        gained.stream()
            .filter(item -> !has.test(page, item))
            .flatMap(item ->
                page.findNear(item).stream()
                    .filter(medium)
                    .filter(place ->
                        Similarity.of(item, place.written()) >= SAME_ITEM
                            && !item.contains(place.written()))
                    .limit(1))
            .findFirst()
            .ifPresent(other ->
                report.doubt(
                    Name.KNOWN_RECORDS,
                    field,
                    "The page words %s in two ways, in its text and in its JSON, and both held it before. The parser does not give %s. Confirm the record to settle it."
                        .formatted(field, report.quote(other.written()))));
      }
    }
  }

  /** Some list on the page must have these items and no others, but for those left out before. */
  private void checkSkipped() {
    ListMultimap<String, Slot> lists = LinkedListMultimap.create();
    Multiset<String> items = HashMultiset.create();
    for (String item : new LinkedHashSet<>(given)) {
      List<Place> places = page.find(item).stream().filter(Place::whole).toList();
      places.forEach(place -> lists.put(kindOf(place), place.slot()));
      places.stream().map(KnownItems::kindOf).distinct().forEach(items::add);
    }
    List<Optional<String>> skipped =
        items.elementSet().stream()
            .sorted()
            .filter(kind -> items.count(kind) == Set.copyOf(given).size())
            .map(kind -> skippedBeside(lists.get(kind)))
            .toList();
    if (given.size() > 1 && !skipped.isEmpty() && skipped.stream().allMatch(Optional::isPresent)) {
      report.doubt(
          Name.COMPLETE,
          field,
          "%s leaves out %s, which stands among its items. Confirm the record to settle it."
              .formatted(field, report.quote(skipped.getFirst().orElseThrow())));
    }
  }

  private Optional<String> skippedBeside(List<Slot> read) {
    Set<Region> taken = read.stream().map(slot -> unitOf(slot)).collect(toSet());
    Set<Region> seen = new HashSet<>();
    return taken.stream()
        .filter(unit -> seen.add(unit.parent().orElse(unit)))
        .flatMap(unit ->
            Regions.likeSiblings(page, unit).stream().filter(other -> sameStyle(unit, other)))
        .filter(unit -> !taken.contains(unit))
        .map(this::textOf)
        .filter(text -> !Texts.words(text).isEmpty() && !text.endsWith(":"))
        .filter(text ->
            trial.habits().before().stream().allMatch(before -> before.page().find(text).isEmpty()))
        .sorted()
        .findFirst();
  }

  private static boolean sameStyle(Region a, Region b) {
    return !(a instanceof Region.Run left && b instanceof Region.Run right)
        || Columns.step(left.head()).equals(Columns.step(right.head()));
  }

  /** The part around an item that repeats. */
  private Region unitOf(Slot slot) {
    Region start = Region.around(slot);
    Region level = start;
    for (int climbed = 0; climbed < 3 && level.parent().isPresent(); climbed++) {
      if (level instanceof Region.InJson(JsonSpot spot)
          ? spot.index() >= 0
          : Regions.likeSiblings(page, level).size() > 1) {
        return level;
      }
      level = level.parent().get();
    }
    return start;
  }

  private String textOf(Region region) {
    return switch (region) {
      case Region.Run run -> page.text(run.head());
      case Region.InJson(JsonSpot spot) ->
          spot.leaves().stream().map(Slot::text).max(comparingInt(String::length)).orElse("");
    };
  }

  private static String kindOf(Place place) {
    return Region.around(place).lineage() + Slots.nameOf(place.slot());
  }

  private static List<String> without(List<String> items, List<String> others) {
    Multiset<String> left = HashMultiset.create(others);
    return items.stream().filter(item -> !left.remove(item)).toList();
  }
}
