package dev.patchwright.engine.induce.single.recovery;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.select.ClassNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The running text of an article: the paragraphs of one kind that say the most.
 *
 * @param lead the paragraph of another kind that opens it, if there is one
 */
record Prose(List<Element> lead, List<Element> paragraphs, List<Element> headings) {
  private static final int MOST_WRAPPERS = 5;
  private static final Set<String> HEADINGS = Set.of("h2", "h3", "h4");

  /** Elements with the same tag and first class, in one block unless that class names them. */
  private record Kind(@Nullable Element block, String tag, String look) {
    static Kind of(Element element, IndexedPage page) {
      String look = element.classNames().stream().findFirst().orElse("");
      boolean named = !look.isEmpty() && ClassNames.cost(look) == ClassNames.MEANINGFUL;
      return new Kind(named ? null : blockOf(element, page), element.normalName(), look);
    }
  }

  static Prose of(Subject subject) {
    IndexedPage page = subject.index();
    List<Element> all =
        subject.tagged("p").stream()
            .filter(each -> page.textLength(each) > 0 && !subject.isAside(each))
            .toList();
    List<Element> paragraphs = wordiest(all, page);
    if (paragraphs.isEmpty()) {
      return new Prose(List.of(), List.of(), List.of());
    }
    Set<Element> blocks = paragraphs.stream().map(each -> blockOf(each, page)).collect(toSet());
    int first = all.indexOf(paragraphs.getFirst());
    List<Element> headings =
        page.elements().stream()
            .filter(each ->
                HEADINGS.contains(each.normalName()) && blocks.contains(blockOf(each, page)))
            .toList();
    return new Prose(
        all.subList(Math.max(0, first - 1), first), paragraphs, wordiest(headings, page));
  }

  /** A text that is repeated, such as "Read more", counts once. */
  private static List<Element> wordiest(List<Element> elements, IndexedPage page) {
    return elements.stream()
        .collect(groupingBy(each -> Kind.of(each, page), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .max(
            comparingInt(
                kind -> kind.stream().map(page::text).distinct().mapToInt(String::length).sum()))
        .orElse(List.of());
  }

  /** The nearest ancestor that says more than the element does. */
  private static Element blockOf(Element element, IndexedPage page) {
    Element block = element;
    for (int level = 0;
        level <= MOST_WRAPPERS && page.textLength(block) == page.textLength(element);
        level++) {
      block = requireNonNullElse(Html.parent(block), block);
    }
    return block;
  }
}
