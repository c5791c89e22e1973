package dev.patchwright.engine.drift.thing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Home;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Adverts;
import dev.patchwright.engine.locate.Asides;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Texts;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;

/**
 * The signs of drift in a list field of a page about one thing, such as its steps or paragraphs.
 */
final class ListItems {
  private final Comparison comparison;
  private final Survey before;
  private final Survey now;

  ListItems(Comparison comparison) {
    this.comparison = comparison;
    before = comparison.before();
    now = comparison.now();
  }

  Optional<Finding> find(String field, Value old, Value current, boolean sameThing) {
    return lostItems(field, old, current, sameThing)
        .or(() -> skippedItems(field, old, current))
        .or(() -> gainedItems(field, old, current))
        .or(() -> asides(field, old, current));
  }

  /** Items from a box beside the content, where the others come from the content as before. */
  private Optional<Finding> asides(String field, Value old, Value current) {
    Set<String> usual = enclosures(before, old.plainItems());
    Set<String> common =
        current.plainItems().stream()
            .map(item -> enclosures(now, List.of(item)))
            .filter(markings -> !markings.isEmpty())
            .reduce((a, b) -> Sets.intersection(a, b).immutableCopy())
            .orElse(Set.of());
    return current.plainItems().stream()
        .filter(item ->
            enclosures(now, List.of(item)).stream()
                .anyMatch(marking ->
                    !usual.contains(marking)
                        && !common.contains(marking)
                        && Asides.isName(marking)))
        .findFirst()
        .map(item ->
            Findings.of(
                Finding.Kind.SHAPE_CHANGED,
                field,
                "only its own items",
                "it takes in one from a box beside them",
                Findings.quote(item)));
  }

  /** The markings around the items that stand just once in the page's text. */
  private static Set<String> enclosures(Survey survey, List<String> items) {
    return items.stream()
        .map(item ->
            survey.places(0, item).stream()
                .filter(place -> place.slot() instanceof Slot.Text && place.whole())
                .toList())
        .filter(places -> places.size() == 1)
        .flatMap(places -> Markings.ofAll(Markings.lineage(places.getFirst().element())).stream())
        .collect(toSet());
  }

  /** Items that the page still shows on their own, and that are in the new list in no wording. */
  private Optional<Finding> lostItems(String field, Value old, Value current, boolean sameThing) {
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
    if (lost.isEmpty() || !telling || !sameThing) {
      return Optional.empty();
    }
    return Optional.of(
        SingleRecord.missedFinding(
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
                .noneMatch(place ->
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
        .filter(element ->
            comparison.anyNovel(Markings.ofAll(List.of(element)))
                && !Adverts.isHinted(now.page(), Region.of(element)))
        .findFirst()
        .map(element ->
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
        .filter(sibling ->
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
        .map(place ->
            Markings.lineage(place.element()).stream()
                .takeWhile(element ->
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
            .filter(item ->
                item.length() > 3
                    && !known.contains(Texts.fold(item))
                    && before.places(0, item).stream().anyMatch(Place::whole))
            .filter(item ->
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
    return Findings.one(
        Finding.Kind.SHAPE_CHANGED,
        field,
        "only its own items",
        doubled
            ? "it has each of them twice"
            : "it takes in %d that it used to leave out".formatted(gained.size()),
        Findings.quote((doubled ? current.plainItems() : gained).getFirst()));
  }
}
