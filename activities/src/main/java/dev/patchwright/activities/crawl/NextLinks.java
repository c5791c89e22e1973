package dev.patchwright.activities.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Refusal;
import dev.patchwright.dom.BadSelector;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the link from one page of a list to the next. */
final class NextLinks {
  private NextLinks() {}

  /** A JSON page takes a pointer; any other, a selector for the link or for what holds it. */
  static Optional<String> bySelector(IndexedPage page, String selector) {
    Stream<String> links =
        selector.startsWith("/")
            ? page.json().stream()
                .map(json -> json.root().node().at(selector))
                .filter(JsonNode::isTextual)
                .map(JsonNode::textValue)
            : select(page, selector).stream()
                .flatMap(found -> page.subtree(found).stream())
                .map(element -> element.attr("href"));
    return addresses(page, links).findFirst();
  }

  static boolean linksTo(IndexedPage page, String url) {
    return page.find(url).stream().anyMatch(Place::whole);
  }

  private static List<Element> select(IndexedPage page, String selector) {
    try {
      return Css.select(page.document(), selector);
    } catch (BadSelector bad) {
      throw Refusal.badInput("The selector of the next page can't be read. " + bad.getMessage());
    }
  }

  private static Stream<String> addresses(IndexedPage page, Stream<String> links) {
    return links
        .filter(link -> !link.isBlank() && !link.startsWith("#"))
        .flatMap(link -> page.resolve(link).stream())
        .filter(url -> url.startsWith("http"));
  }
}
