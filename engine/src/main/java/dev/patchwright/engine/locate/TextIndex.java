package dev.patchwright.engine.locate;

import dev.patchwright.engine.locate.Place.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds phrases in a page's text. */
final class TextIndex {
  private final Outline outline;
  private final Haystack haystack;
  private final Map<String, List<Slot>> interruptedTexts = new HashMap<>();

  TextIndex(Outline outline) {
    this.outline = outline;
    haystack = new Haystack(new FoldedText(outline.text(), outline.seams()));
    for (Element element : outline.elements()) {
      String own = element.firstElementChild() == null ? "" : Outline.ownText(element);
      if (!own.isEmpty() && own.length() < outline.textLength(element)) {
        interruptedTexts
            .computeIfAbsent(Texts.fold(own), _ -> new ArrayList<>())
            .add(new Slot.OwnText(element, own));
      }
    }
  }

  /**
   * An element whose own text is the phrase is listed for that, beside the part of its whole text.
   */
  List<Place> find(FoldedText phrase) {
    List<Place> places = new ArrayList<>();
    for (Slot slot : interruptedTexts.getOrDefault(phrase.folded(), List.of())) {
      places.add(Place.of(slot, Spelling.FOLDED));
    }
    for (Haystack.Span span : haystack.find(phrase)) {
      Place place = outline.place(span.start(), span.end(), Spelling.FOLDED);
      if (!isAccident(phrase.original(), span, place)) {
        places.add(place);
      }
    }
    return places;
  }

  /** Elements of about the phrase's length that share a rare word with it. */
  Stream<Slot> neighbours(String phrase) {
    Set<Element> around = new LinkedHashSet<>();
    haystack
        .echoes(new FoldedText(phrase))
        .forEach(position -> {
          Element element = outline.ownerAt(position);
          while (element != null && outline.textLength(element) <= 3 * phrase.length()) {
            Element child = element.firstElementChild();
            if (child == null || outline.textLength(child) < outline.textLength(element)) {
              around.add(element);
            }
            element = element.parent();
          }
        });
    return around.stream().map(element -> new Slot.Text(element, outline.text(element)));
  }

  /** A 1 that ends one cell and a 2 that starts the next are not a 12. */
  private boolean isAccident(String phrase, Haystack.Span span, Place place) {
    int seam = outline.seams().nextSetBit(span.start() + 1);
    boolean crossesNodes = seam >= 0 && seam < span.end();
    return crossesNodes && phrase.length() < 5 && !place.whole();
  }
}
