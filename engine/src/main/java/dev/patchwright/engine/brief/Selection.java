package dev.patchwright.engine.brief;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the elements of an excerpt: the landmarks with their ancestors, and then what lies
 * nearest to them in the tree, until the room is used up. Of many like siblings it takes a few.
 */
final class Selection {
  private static final int FARTHEST = 9;
  private static final int MANY_ALIKE = 6;
  private static final int FEW_ALIKE = 3;
  private static final int ELEMENTS_OF_A_ROW = 120;
  private static final Set<String> NOISE =
      Set.of("style", "link", "noscript", "iframe", "path", "use", "g", "defs", "symbol", "source");

  /** Their position is their meaning, so none is left out for being like the others. */
  private static final Set<String> CELLS = Set.of("th", "td", "dt", "dd", "meta");

  private record Lead(Element element, int distance, int ordinal) {}

  private final IndexedPage page;
  private final ToIntFunction<Element> size;
  private final Set<Element> hidden;
  private final Set<Element> kept = new HashSet<>();
  private final Map<Element, Multiset<String>> childKinds = new HashMap<>();
  private final Multiset<Map.Entry<Element, String>> keptKinds = HashMultiset.create();
  private final Queue<Lead> leads =
      new PriorityQueue<>(comparingInt(Lead::distance).thenComparingInt(Lead::ordinal));
  private int room;

  private Selection(IndexedPage page, Landmarks landmarks, ToIntFunction<Element> size, int room) {
    this.page = page;
    this.size = size;
    this.room = room;
    this.hidden = elements(landmarks.hidden()).collect(toSet());
  }

  static Set<Element> of(
      IndexedPage page, Landmarks landmarks, ToIntFunction<Element> size, int room) {
    Selection selection = new Selection(page, landmarks, size, room);
    selection.keep(page.document());
    // The landmarks may take twice the room: an excerpt without them is of no use.
    landmarks.places().stream()
        .map(Place::element)
        .takeWhile(_ -> selection.room > -room)
        .forEach(element -> selection.start(element, 0));
    elements(landmarks.whole())
        .flatMap(row -> page.subtree(row).stream().limit(ELEMENTS_OF_A_ROW))
        .takeWhile(_ -> selection.room > 0)
        .filter(Selection::tells)
        .forEach(element -> selection.start(element, 1));
    selection.leads.add(new Lead(page.document(), FARTHEST / 2, 0));
    selection.spread();
    return selection.kept;
  }

  private static Stream<Element> elements(List<Region> regions) {
    return regions.stream()
        .flatMap(
            region -> region instanceof Region.Run run ? run.elements().stream() : Stream.empty());
  }

  private void start(Element element, int distance) {
    if (element.parents().stream().noneMatch(hidden::contains) && !hidden.contains(element)) {
      Element above = element;
      while (above != null && !kept.contains(above)) {
        keep(above);
        above = above.parent();
      }
      lead(element, distance);
    }
  }

  private void spread() {
    Set<Element> visited = new HashSet<>();
    while (!leads.isEmpty()) {
      Lead next = leads.remove();
      Element element = next.element();
      if (visited.add(element) && (kept.contains(element) || admit(element))) {
        lead(element.parent(), next.distance() + 1);
        lead(element.previousElementSibling(), next.distance() + 1);
        lead(element.nextElementSibling(), next.distance() + 1);
        List<Element> children = element.children();
        for (int i = 0; i < children.size(); i++) {
          lead(
              children.get(i),
              next.distance() + (children.size() == 1 ? 0 : 1 + Math.min(i, 8) / 4));
        }
      }
    }
  }

  private void lead(@Nullable Element element, int distance) {
    if (element != null && distance <= FARTHEST) {
      leads.add(new Lead(element, distance, page.ordinal(element)));
    }
  }

  private boolean admit(Element element) {
    boolean wanted =
        room > 0
            && tells(element)
            && !hidden.contains(element)
            && !surplus(element)
            && size.applyAsInt(element) <= room;
    if (wanted) {
      keep(element);
    }
    return wanted;
  }

  private void keep(Element element) {
    kept.add(element);
    room -= size.applyAsInt(element);
    if (element.parent() != null) {
      keptKinds.add(Map.entry(element.parent(), kind(element)));
    }
  }

  private static boolean tells(Element element) {
    return !NOISE.contains(element.normalName())
        && (!element.nameIs("script") || element.attr("type").contains("ld+json"));
  }

  private boolean surplus(Element element) {
    Element parent = requireNonNull(element.parent());
    String kind = kind(element);
    return !CELLS.contains(element.normalName())
        && keptKinds.count(Map.entry(parent, kind)) >= FEW_ALIKE
        && childKinds
                .computeIfAbsent(
                    parent,
                    _ -> HashMultiset.create(Lists.transform(parent.children(), Selection::kind)))
                .count(kind)
            > MANY_ALIKE;
  }

  /** Tells a row from a header or an advert among the rows, but not post-1 from post-2. */
  private static String kind(Element element) {
    Element first = element.firstElementChild();
    return element.normalName()
        + "."
        + DIGIT.removeFrom(element.className())
        + ">"
        + (first == null ? "" : first.normalName());
  }
}
