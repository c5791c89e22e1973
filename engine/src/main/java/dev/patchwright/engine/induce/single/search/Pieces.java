package dev.patchwright.engine.induce.single.search;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/** Cuts a long text where the page's elements do. */
final class Pieces {
  private static final int OPENING_WORDS = 4;

  private Pieces() {}

  /** The texts of elements, in page order, that make up the whole; empty if there are none. */
  static List<String> of(String whole, Subject subject) {
    String opening =
        Splitter.on(' ').splitToStream(whole).limit(OPENING_WORDS).collect(joining(" "));
    return subject.index().find(opening).stream()
        .filter(Place::inText)
        .limit(3)
        .map(place ->
            from(outermost(place.element(), whole, subject.index()), whole, subject.index()))
        .filter(pieces -> !pieces.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static Element outermost(Element start, String whole, IndexedPage page) {
    Element element = start;
    Element parent = Html.parent(element);
    while (parent != null && !element.isBlock() && whole.startsWith(page.text(parent))) {
      element = parent;
      parent = Html.parent(element);
    }
    return element;
  }

  private static List<String> from(Element first, String whole, IndexedPage page) {
    List<String> pieces = new ArrayList<>();
    int done = 0;
    for (int at = page.ordinal(first); at < page.elements().size() && done < whole.length(); at++) {
      Element element = page.elements().get(at);
      int length = page.textLength(element);
      int end = done + length;
      boolean endsAtGap =
          end == whole.length() || (end < whole.length() && whole.charAt(end) == ' ');
      if (length > 0 && endsAtGap && whole.startsWith(page.text(element), done)) {
        pieces.add(page.text(element));
        done = end + 1;
        at += page.subtree(element).size() - 1;
      }
    }
    return done >= whole.length() ? pieces : List.of();
  }
}
