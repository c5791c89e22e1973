package dev.patchwright.engine.induce.single.recovery;

import com.google.common.base.Splitter;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.single.route.LabelRoutes;
import dev.patchwright.engine.induce.single.route.Marks;
import dev.patchwright.engine.induce.single.route.Route;
import dev.patchwright.engine.induce.single.search.Search;
import dev.patchwright.engine.induce.single.search.StateSearch;
import dev.patchwright.engine.induce.single.subject.Meaning;
import dev.patchwright.engine.induce.single.subject.NamedSlot;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.induce.single.subject.Topic;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.script.Js;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/**
 * What a field's value may be, by the names and labels on a page and the look of its last value.
 */
final class Guesses {
  private static final int MOST_ELEMENTS = 3;
  private static final int MOST_LEAVES = 6;
  private static final int LONGEST_LABEL = 12;
  private static final List<String> ITEM_TAGS = List.of("li", "p", "a", "tr");

  private final Search search;
  private final Subject subject;
  private final Meaning meaning;
  private final FormerValue former;
  private final Precedent precedent;
  private final List<Hunch> found = new ArrayList<>();

  private Guesses(Search search, FormerValue former, Precedent precedent) {
    this.search = search;
    this.subject = search.subject();
    this.meaning = search.meaning();
    this.former = former;
    this.precedent = precedent;
  }

  static List<Hunch> of(Search search, FormerValue former, Precedent precedent) {
    Guesses guesses = new Guesses(search, former, precedent);
    guesses.inSlots();
    guesses.inState();
    guesses.inMarkup();
    guesses.inProse();
    return guesses.found;
  }

  private void inSlots() {
    for (NamedSlot slot : subject.slots()) {
      double fit = meaning.ofSlot(slot.name());
      if (fit < 0) {
        offer(slot.name().toLowerCase(Locale.ROOT), slot.texts(), slot.cost() + fit);
      }
    }
  }

  private void inState() {
    Map<String, List<Slot.JsonLeaf>> bySlot = new LinkedHashMap<>();
    subject.index().json().stream()
        .filter(json -> !json.isJsonLd())
        .flatMap(json -> json.root().leaves().stream())
        .filter(
            leaf -> meaning.ofName(Slots.nameOf(leaf)) < 0 || precedent.endsIn(Slots.nameOf(leaf)))
        .forEach(leaf ->
            bySlot
                .computeIfAbsent(StateSearch.slotOf(leaf.spot()), _ -> new ArrayList<>())
                .add(leaf));
    bySlot.forEach((slot, leaves) -> {
      List<String> texts =
          leaves.stream()
              .limit(former.isList() ? leaves.size() : 1)
              .map(leaf ->
                  Texts.hasMarkup(leaf.text()) ? Texts.withoutMarkup(leaf.text()) : leaf.text())
              .toList();
      double rivals = former.isList() ? 0 : Math.log(leaves.size());
      offer(
          slot.toLowerCase(Locale.ROOT),
          texts,
          StateSearch.costOf(search, leaves.getFirst().spot()) + rivals);
    });
  }

  private void inMarkup() {
    Map<String, Route> marks = new LinkedHashMap<>();
    for (Element element : namedElements()) {
      Stream.concat(search.marks().of(element).stream(), Stream.of(search.marks().tag(element)))
          .filter(mark -> mark.vagueness() < 1)
          .forEach(mark -> marks.putIfAbsent(mark.css(), mark));
    }
    for (Route mark : marks.values()) {
      List<Element> elements =
          mark.matches().stream().filter(element -> !subject.isAside(element)).toList();
      if (former.isList()) {
        lists(mark, elements);
      } else {
        elements.stream()
            .limit(MOST_ELEMENTS)
            .forEach(element ->
                values(
                    mark,
                    element,
                    0.4 * elements.indexOf(element) + 0.2 * Math.log(elements.size())));
      }
    }
  }

  /** Elements that may have a mark which speaks of the field. */
  private Set<Element> namedElements() {
    Set<Element> elements = new LinkedHashSet<>(subject.having("itemprop"));
    Stream.of("h1", "time")
        .forEach(tag -> subject.tagged(tag).stream().limit(1).forEach(elements::add));
    subject.classNames().stream()
        .filter(name -> meaning.ofName(name) < 0)
        .forEach(name -> elements.add(subject.ofClass(name).getFirst()));
    Stream.concat(Marks.NAMING_ATTRIBUTES.stream(), Stream.of("id"))
        .forEach(name ->
            subject.having(name).stream()
                .filter(element -> meaning.ofName(element.attr(name)) < 0)
                .forEach(elements::add));
    for (Element label : subject.index().elements()) {
      int length = subject.index().textLength(label);
      if (length > 1 && length <= 300 && !label.nameIs("a") && isLabel(label)) {
        Stream.of(label, label.nextElementSibling(), Html.parent(label))
            .filter(Objects::nonNull)
            .forEach(elements::add);
      }
    }
    return elements;
  }

  private boolean isLabel(Element element) {
    String own = element.firstChild() instanceof TextNode text ? Js.trim(text.getWholeText()) : "";
    String label = own.indexOf(':') > 0 ? own.substring(0, own.indexOf(':')) : own;
    return LabelRoutes.isWorded(label) && meaning.ofSlot(LabelRoutes.slotOf(label)) < 0;
  }

  private void values(Route mark, Element element, double extra) {
    double doubt = mark.cost() + extra;
    for (String attribute :
        former.isAddress() ? List.of("content", "src", "href") : List.of("content", "datetime")) {
      if (element.hasAttr(attribute)) {
        offer(mark.slot(), List.of(element.attr(attribute)), doubt - 0.1);
      }
    }
    if (former.isAddress()) {
      subject.index().subtree(element).stream()
          .filter(part -> part.nameIs("img"))
          .limit(1)
          .forEach(image -> offer("", List.of(image.attr("src")), doubt + 1));
      return;
    }
    String text = subject.index().text(element);
    String opening = search.labels().opening(element);
    boolean labelled = mark.slot().equals(LabelRoutes.slotOf(opening)) && text.startsWith(opening);
    offer(mark.slot(), List.of(labelled ? text.substring(opening.length()) : text), doubt);
    // In "By <a>Ann</a>", the words beside the link are a label.
    double ofLink =
        element.childrenSize() == 1 && element.ownText().length() <= LONGEST_LABEL ? -0.1 : 0.3;
    subject.index().subtree(element).stream()
        .skip(1)
        .filter(
            part -> part.childrenSize() == 0 && subject.index().textLength(part) > 0 && !labelled)
        .limit(MOST_LEAVES)
        .forEach(part ->
            offer(
                "",
                List.of(subject.index().text(part)),
                doubt + (part.nameIs("a") ? ofLink : 1.2)));
  }

  private void lists(Route mark, List<Element> elements) {
    if (elements.stream()
        .noneMatch(element ->
            subject.index().subtree(element).stream()
                .skip(1)
                .anyMatch(part -> part.nameIs("li")))) {
      offer(mark.slot(), texts(elements), mark.cost());
    }
    for (int i = 0; i < ITEM_TAGS.size(); i++) {
      Route items = new Route("", subject.tagged(ITEM_TAGS.get(i)), 0, 0, "");
      List<Element> inside =
          mark.narrowed("", elements, 0).then(items, false, 0, subject.index()).matches();
      offer(mark.slot(), texts(inside), mark.cost() + 0.1 + 0.3 * i);
    }
  }

  private void inProse() {
    if (meaning.is(Topic.SUMMARY)) {
      offer("", texts(Prose.of(subject).lead()), 0.5);
    }
    if (meaning.is(Topic.BODY) || meaning.is(Topic.SUBHEADINGS)) {
      Prose prose = Prose.of(subject);
      List<String> texts = texts(meaning.is(Topic.BODY) ? prose.paragraphs() : prose.headings());
      offer("", former.isList() ? texts : List.of(String.join(" ", texts)), -1);
    }
  }

  private List<String> texts(List<Element> elements) {
    return elements.stream().map(subject.index()::text).filter(text -> !text.isEmpty()).toList();
  }

  private void offer(String slot, List<String> texts, double doubt) {
    List<String> carried = precedent.carry(slot, texts, subject.page());
    if (carried.isEmpty()) {
      return;
    }
    List<String> shaped = former.isList() ? carried : List.of(carried.getFirst());
    if (former.isList() && shaped.size() == 1 && meaning.is(Topic.KEYWORDS)) {
      shaped = Splitter.on(',').splitToList(shaped.getFirst());
    }
    List<String> items = former.respell(shaped);
    if (!items.isEmpty()) {
      found.add(new Hunch(items, slot, doubt + former.misfit(items)));
    }
  }
}
