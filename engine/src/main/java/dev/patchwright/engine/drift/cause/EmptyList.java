package dev.patchwright.engine.drift.cause;

import static dev.patchwright.engine.locate.Texts.DIGIT;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Similarity;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Recognises a page that is still the list's own, on which the list has no rows. */
final class EmptyList {
  private final Survey before;
  private final IndexedPage page;

  EmptyList(Comparison comparison) {
    before = comparison.before();
    page = comparison.now().page();
  }

  /** Only for a page that has been found to have no records. */
  boolean isShown(boolean gate, boolean awaitsScript) {
    List<Region> rows = before.regions();
    Optional<Region> list = rows.isEmpty() ? Optional.empty() : rows.get(rows.size() / 2).parent();
    if (list.isEmpty()) {
      return false;
    }
    return switch (list.get()) {
      case Region.InJson json -> isEmptyArray(json.spot());
      case Region.Run run -> !awaitsScript && isSamePage(run.head(), gate);
    };
  }

  private boolean isEmptyArray(JsonSpot list) {
    for (EmbeddedJson json : page.json()) {
      JsonNode node = json.root().node();
      for (JsonSpot step : list.steps()) {
        node = step.index() < 0 ? node.path(step.key()) : node.path(step.index());
      }
      if (json.kind() == list.source().kind() && node.isArray() && node.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** An error page may have the site's frame too, but it brings its own title or main heading. */
  private boolean isSamePage(Element list, boolean gate) {
    boolean sameTitle = isAlike(before.page().document().title(), page.document().title());
    List<String> oldHeadings = headings(before.page(), "h1");
    List<String> headings = headings(page, "h1");
    boolean newHeading =
        headings.stream()
            .anyMatch(heading -> oldHeadings.stream().noneMatch(old -> isAlike(old, heading)));
    boolean keptHeading = !newHeading && !headings.isEmpty();
    Optional<Element> container = counterpart(list);
    if (container.isPresent() && isListOnly(list)) {
      return (sameTitle || keptHeading)
          && (!gate || container.get().childrenSize() == 0)
          && !(newHeading && page.textLength(container.get()) > 0);
    }
    boolean noNotice =
        new HashSet<>(headings(before.page(), "h2, h3")).containsAll(headings(page, "h2, h3"));
    return !gate
        && page.textLength(page.document().body()) > 0
        && sameTitle
        && !newHeading
        && keepsFrame(list)
        && (keptHeading
            || (oldHeadings.isEmpty()
                && noNotice
                && Css.select(page.document(), "button").size()
                    <= Css.select(before.page().document(), "button").size()));
  }

  /** Whether the container is the list's own, and not one that every page of the site has. */
  private static boolean isListOnly(Element list) {
    return Set.of("ul", "ol", "dl", "tbody").contains(list.normalName())
        || !(list.nameIs("main")
            || list.nameIs("body")
            || Markings.signature(list)
                .concat(list.id())
                .matches("(?i)div|section|.*(?:content|container|main|wrapper|page).*"));
  }

  private Optional<Element> counterpart(Element list) {
    List<String> path = path(list);
    return page.elements().stream()
        .filter(element -> element.nameIs(list.normalName()) && path(element).equals(path))
        .findFirst();
  }

  private static List<String> path(Element element) {
    return Markings.lineage(element).stream()
        .limit(3)
        .map(step -> Markings.signature(step) + "#" + step.id())
        .toList();
  }

  /** Whether most of the markup outside the list is still there. */
  private boolean keepsFrame(Element list) {
    IndexedPage old = before.page();
    Set<String> frame =
        Markings.ofAll(
            Iterables.filter(
                old.elements(), element -> !old.contains(list, element) || list.nameIs("body")));
    return Sets.intersection(frame, Markings.of(page)).size() >= 0.6 * frame.size();
  }

  /** The headings of the page's content, and not the site's name in its header. */
  private static List<String> headings(IndexedPage page, String selector) {
    return Css.select(page.document(), selector).stream()
        .filter(heading ->
            heading.closest("nav, footer") == null && heading.selectFirst("a[href=/]") == null)
        .map(page::text)
        .toList();
  }

  /** A count may have changed, as from "14 results" to "0 results". */
  private static boolean isAlike(String a, String b) {
    return Similarity.of(DIGIT.removeFrom(a), DIGIT.removeFrom(b)) >= 0.85;
  }
}
