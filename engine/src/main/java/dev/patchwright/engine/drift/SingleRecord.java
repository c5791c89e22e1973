package dev.patchwright.engine.drift;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Texts;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;

/** The signs of drift on a page about one thing, where there are no other rows to compare with. */
final class SingleRecord {
  private final Comparison comparison;
  private final Survey before;
  private final Survey now;
  private final Witnesses witnesses;

  SingleRecord(Comparison comparison) {
    this.comparison = comparison;
    before = comparison.before();
    now = comparison.now();
    witnesses = new Witnesses(comparison);
  }

  Optional<Finding> find(String field) {
    Value old = before.rows().getFirst().get(field);
    Value current = now.rows().getFirst().get(field);
    if (old.absent() || old.plain().equals(current.plain())) {
      return Optional.empty();
    }
    if (current.absent()) {
      return emptied(field, old);
    }
    return (old instanceof Value.Items
            ? lostItems(field, old, current)
                .or(() -> skippedItems(field, old, current))
                .or(() -> gainedItems(field, old, current))
            : missed(field, old.plain(), current.plain()))
        .or(() -> witnesses.against(field))
        .or(() -> ChangedShape.find(comparison, field))
        .or(() -> resized(field, old, current));
  }

  private Optional<Finding> emptied(String field, Value old) {
    boolean stillThere =
        old.plain().length() > 3
            && !movedPlaces(old.plainItems().getFirst()).isEmpty()
            && isSameThing();
    boolean optional = comparison.history(field).anyMatch(generation -> generation.filled() == 0);
    boolean otherContent =
        !isSameThing()
            && !comparison.anyNovel(Markings.of(now.page()))
            && !comparison.observation().key().fields().contains(field);
    if (!stillThere && (optional || otherContent) && witnesses.testimonies(field).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        Findings.of(
            Finding.Kind.FIELD_EMPTIED,
            field,
            "a value",
            stillThere ? "it is empty, though the old one is still on the page" : "it is empty",
            "it used to be " + Findings.quote(old.plain())));
  }

  private Optional<Finding> missed(String field, String old, String current) {
    if (Form.meanTheSame(old, current) || before.places(0, old).isEmpty()) {
      return Optional.empty();
    }
    Set<Home> oldHomes = before.homes(0, before.places(0, old));
    List<Place> still = now.places(0, old).stream().filter(place -> !Home.isStruck(place)).toList();
    Set<Home> stillHomes = now.homes(0, still);
    boolean inItsHome = !Collections.disjoint(oldHomes, now.homes(0, now.places(0, current)));
    boolean untouched =
        stillHomes.containsAll(oldHomes)
            && (!inItsHome
                || still.stream()
                    .anyMatch(
                        place ->
                            now.places(0, current).stream()
                                .anyMatch(read -> isSameWords(place, read))));
    boolean moved =
        !inItsHome
            && old.length() > 3
            && isSameThing()
            && still.stream()
                .anyMatch(place -> place.whole() && !oldHomes.contains(now.home(0, place.slot())));
    boolean swallowed =
        still.stream()
            .anyMatch(
                place ->
                    place.inText()
                        && place.whole()
                        && now.places(0, current).stream()
                            .anyMatch(
                                read ->
                                    read.inText()
                                        && !read.slot().equals(place.slot())
                                        && now.page().contains(read.element(), place.element())));
    return untouched || moved || swallowed
        ? Optional.of(
            missedFinding(field, "the parser gives something else", Findings.instead(current, old)))
        : Optional.empty();
  }

  private static boolean isSameWords(Place old, Place read) {
    return old.slot().equals(read.slot()) && old.start() <= read.start() && read.end() <= old.end();
  }

  /** Items that the page still shows on their own, and that are in the new list in no wording. */
  private Optional<Finding> lostItems(String field, Value old, Value current) {
    Set<String> kept = current.plainItems().stream().map(Texts::fold).collect(toSet());
    List<String> dropped =
        old.plainItems().stream()
            .filter(item -> item.length() > 3 && !kept.contains(Texts.fold(item)))
            .toList();
    Set<String> readAt =
        current.plainItems().stream()
            .limit(8)
            .flatMap(item -> now.homes(0, now.places(0, item)).stream())
            .map(Home::path)
            .collect(toSet());
    Set<Element> lists =
        itemElements(now, current).stream()
            .map(item -> requireNonNull(item.parent()))
            .collect(toSet());
    List<String> lost =
        dropped.stream().filter(item -> isStillListed(item, readAt, lists)).toList();
    boolean telling =
        lost.stream().anyMatch(item -> item.length() > 30) || 2 * lost.size() >= dropped.size();
    if (lost.isEmpty() || !telling || !isSameThing()) {
      return Optional.empty();
    }
    return Optional.of(
        missedFinding(
            field,
            "the parser leaves out %d of %d items".formatted(lost.size(), old.plainItems().size()),
            Findings.quote(lost.getFirst())));
  }

  private boolean isStillListed(String item, Set<String> readAt, Set<Element> lists) {
    Set<String> was =
        before.homes(0, before.places(0, item)).stream().map(Home::path).collect(toSet());
    Set<String> is =
        now.homes(0, now.places(0, item).stream().filter(Place::whole).toList()).stream()
            .map(Home::path)
            .collect(toSet());
    // Read from where it always was, and dropped there: other places only lag behind.
    boolean editedAtSource =
        !Collections.disjoint(Sets.difference(was, is), readAt)
            && now.places(0, item).stream()
                .noneMatch(
                    place ->
                        place.whole()
                            && Markings.lineage(place.element()).stream()
                                .limit(3)
                                .anyMatch(lists::contains));
    return !is.isEmpty() && !editedAtSource && !(was.containsAll(is) && is.size() < was.size());
  }

  /**
   * Siblings of the items that differ from them by a new class alone, where none was passed over
   * before.
   */
  private Optional<Finding> skippedItems(String field, Value old, Value current) {
    if (!passedOver(before, old).isEmpty()) {
      return Optional.empty();
    }
    return passedOver(now, current).stream()
        .filter(
            element ->
                comparison.anyNovel(Markings.ofAll(List.of(element)))
                    && !Adverts.isMarked(now.page(), Region.of(element)))
        .findFirst()
        .map(
            element ->
                Findings.of(
                    Finding.Kind.VALUE_MISSED,
                    field,
                    "every item of its list",
                    "the parser skips one like the others",
                    Findings.quote(now.page().text(element))));
  }

  private static List<Element> passedOver(Survey survey, Value list) {
    List<Element> items =
        itemElements(survey, list).stream()
            .filter(item -> item.nameIs("li") && !item.className().isEmpty())
            .toList();
    String read = Texts.fold(list.plain());
    return items.stream()
        .map(item -> requireNonNull(item.parent()))
        .distinct()
        .flatMap(parent -> parent.children().stream())
        .filter(
            sibling ->
                sibling.nameIs("li")
                    && !survey.page().text(sibling).endsWith(":")
                    && sibling.childrenSize() == items.getFirst().childrenSize()
                    && !read.contains(Texts.fold(survey.page().text(sibling))))
        .toList();
  }

  /** The outermost element that holds each item and no more. */
  private static List<Element> itemElements(Survey survey, Value list) {
    return list.plainItems().stream()
        .limit(60)
        .flatMap(item -> survey.places(0, item).stream())
        .filter(place -> place.inText() && place.whole())
        .map(
            place ->
                Markings.lineage(place.element()).stream()
                    .takeWhile(
                        element ->
                            survey.page().textLength(element) == place.slot().text().length()
                                && !element.nameIs("ol")
                                && !element.nameIs("ul"))
                    .reduce(place.element(), (_, outer) -> outer))
        .filter(element -> element.parent() != null)
        .toList();
  }

  /** Items that the baseline page had too, and that the parser left out then. */
  private Optional<Finding> gainedItems(String field, Value old, Value current) {
    String known = Texts.fold(old.plain());
    Set<String> paths =
        old.plainItems().stream()
            .limit(8)
            .flatMap(item -> before.homes(0, before.places(0, item)).stream())
            .map(Home::path)
            .collect(toSet());
    List<String> gained =
        current.plainItems().stream()
            .filter(
                item ->
                    item.length() > 3
                        && !known.contains(Texts.fold(item))
                        && before.places(0, item).stream().anyMatch(Place::whole))
            .filter(
                item ->
                    now.homes(0, now.places(0, item)).stream()
                        .map(Home::path)
                        .noneMatch(paths::contains))
            .toList();
    boolean doubled =
        new HashSet<>(old.plainItems()).size() == old.plainItems().size()
            && current.plainItems().size() >= 4
            && 2 * new HashSet<>(current.plainItems()).size() <= current.plainItems().size();
    if (gained.isEmpty() && !doubled) {
      return Optional.empty();
    }
    return Optional.of(
        Findings.of(
            Finding.Kind.SHAPE_CHANGED,
            field,
            "only its own items",
            doubled
                ? "it has each of them twice"
                : "it takes in %d that it used to leave out".formatted(gained.size()),
            Findings.quote((doubled ? current.plainItems() : gained).getFirst())));
  }

  private Optional<Finding> resized(String field, Value old, Value current) {
    double ratio = (double) current.plain().length() / old.plain().length();
    boolean listed = old instanceof Value.Items == current instanceof Value.Items;
    if (listed && ((ratio > 0.2 && ratio < 5) || !comparison.hasMoved(field))) {
      return Optional.empty();
    }
    return Optional.of(
        Findings.of(
            Finding.Kind.SHAPE_CHANGED,
            field,
            "a value like " + Findings.quote(old.plain()),
            "it is of quite another size, and comes from another place",
            Findings.quote(current.plain())));
  }

  /** The value's places, unless it only lingers in some of those that it had. */
  private List<Place> movedPlaces(String value) {
    Set<Home> was = before.homes(0, before.places(0, value));
    Set<Home> is = now.homes(0, now.places(0, value));
    return was.containsAll(is) && is.size() < was.size() ? List.of() : now.places(0, value);
  }

  /** Whether the page is still about the same thing, and has not moved on to the next. */
  private boolean isSameThing() {
    List<String> key = comparison.observation().key().of(before.rows().getFirst());
    List<String> current = comparison.observation().key().of(now.rows().getFirst());
    String title = Objects.toString(now.page().document().title());
    return Similarity.of(String.join(" ", key), String.join(" ", current)) >= 0.7
        || key.stream()
            .anyMatch(
                value ->
                    value.length() > 3
                        && (Similarity.containment(value, title) == 1
                            || now.page().find(value).stream()
                                .anyMatch(
                                    place ->
                                        place.element().nameIs("h1")
                                            || place.element().nameIs("meta"))))
        || (current.stream().allMatch(String::isEmpty)
            && key.stream().noneMatch(value -> now.page().find(value).isEmpty()));
  }

  private static Finding missedFinding(String field, String found, String example) {
    return Findings.of(
        Finding.Kind.VALUE_MISSED,
        field,
        "the known value, which is still on the page",
        found,
        example);
  }
}
