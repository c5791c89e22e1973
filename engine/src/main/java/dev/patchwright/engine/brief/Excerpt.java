package dev.patchwright.engine.brief;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Writes the chosen elements of a page as HTML, with a comment wherever others are left out. */
final class Excerpt {
  private static final int ATTRIBUTES = 12;
  private static final int TEXTS_OF_AN_ELEMENT = 8;
  private static final int CODE_BEFORE_JSON = 80;
  private static final Pattern NOISY_ATTRIBUTE =
      Pattern.compile("style|on[a-z]+|(data-)?srcset|sizes|d|xmlns.*|viewBox");

  private final Clipping clipping;
  private final JsonExcerpt json;
  private final ListMultimap<Element, EmbeddedJson> embedded;
  private final Multimap<Element, String> values = LinkedHashMultimap.create();
  private final Set<Map.Entry<Element, String>> readAttributes = new HashSet<>();
  private final StringBuilder html = new StringBuilder();

  private Excerpt(IndexedPage page, Landmarks landmarks, Veil veil) {
    this.clipping = new Clipping(veil);
    this.json = new JsonExcerpt(landmarks, clipping);
    this.embedded = Multimaps.index(page.json(), EmbeddedJson::element);
    for (Place place : landmarks.places()) {
      values.put(place.element(), place.written());
      if (place.slot() instanceof Slot.Attribute attribute) {
        readAttributes.add(Map.entry(attribute.element(), attribute.name()));
      }
    }
  }

  static String of(IndexedPage page, Landmarks landmarks, Veil veil, int size) {
    Excerpt excerpt = new Excerpt(page, landmarks, veil);
    excerpt.writeChildren(page.document(), Selection.of(page, landmarks, excerpt::size, size));
    return excerpt.html.toString().strip();
  }

  /** About what the element adds, without the elements in it. */
  private int size(Element element) {
    int texts =
        element.textNodes().stream()
            .limit(TEXTS_OF_AN_ELEMENT)
            .mapToInt(text -> text(text, element).length())
            .sum();
    return 2 * element.tagName().length()
        + "<></>".length()
        + attributes(element).length()
        + texts
        + script(element).length();
  }

  private void write(Element element, Set<Element> kept) {
    html.append('<')
        .append(element.tagName())
        .append(attributes(element))
        .append('>')
        .append(script(element));
    writeChildren(element, kept);
    if (!element.tag().isEmpty()) {
      html.append("</").append(element.tagName()).append('>');
    }
  }

  private void writeChildren(Element parent, Set<Element> kept) {
    List<Element> omitted = new ArrayList<>();
    int texts = 0;
    for (Node child : parent.childNodes()) {
      if (child instanceof Element element && kept.contains(element)) {
        flush(omitted);
        write(element, kept);
      } else if (child instanceof Element element) {
        omitted.add(element);
      } else if (child instanceof TextNode text && text.isBlank()) {
        html.append(omitted.isEmpty() ? " " : "");
      } else if (child instanceof TextNode text
          && (texts++ < TEXTS_OF_AN_ELEMENT || matters(text, parent, kept))) {
        flush(omitted);
        html.append(text(text, parent));
      }
    }
    flush(omitted);
  }

  private boolean matters(TextNode text, Element parent, Set<Element> kept) {
    return (text.previousSibling() instanceof Element before && kept.contains(before))
        || values.get(parent).stream().anyMatch(text.text()::contains);
  }

  private void flush(List<Element> omitted) {
    if (!omitted.isEmpty()) {
      html.append(
          "<!-- %d omitted: %s -->"
              .formatted(
                  omitted.size(),
                  omitted.stream()
                      .map(Element::tagName)
                      .distinct()
                      .limit(3)
                      .collect(joining(", "))));
      omitted.clear();
    }
  }

  private String text(TextNode text, Element parent) {
    return text.isBlank() ? " " : escape(clipping.of(text.getWholeText(), values.get(parent)));
  }

  private String attributes(Element element) {
    StringBuilder written = new StringBuilder();
    int others = 0;
    for (Attribute attribute : element.attributes()) {
      String name = attribute.getKey();
      Optional<EmbeddedJson> data =
          embedded.get(element).stream()
              .filter(it -> it.name().equals(name) && json.holdsLandmark(it))
              .findFirst();
      if (data.isPresent()) {
        written.append(
            " %s='%s'".formatted(name, escape(json.of(data.get())).replace("'", "&#39;")));
      } else if (readAttributes.contains(Map.entry(element, name))
          || (!NOISY_ATTRIBUTE.matcher(name).matches() && others++ < ATTRIBUTES)) {
        written.append(
            " %s=\"%s\""
                .formatted(
                    name,
                    escape(clipping.of(attribute.getValue(), values.get(element)))
                        .replace("\"", "&quot;")));
      }
    }
    return written.toString();
  }

  /** A script shows its JSON alone, each piece after the code that leads to it. */
  private String script(Element element) {
    if (!element.nameIs("script")) {
      return "";
    }
    return embedded.get(element).stream()
        .filter(data -> data.isJsonLd() || json.holdsLandmark(data))
        .map(data -> leadIn(element.data(), data.start()) + json.of(data).replace("</", "<\\/"))
        .collect(joining(";\n"));
  }

  private String leadIn(String code, int start) {
    if (start >= code.length()) {
      return "";
    }
    String before = code.substring(Math.max(0, start - CODE_BEFORE_JSON), start);
    String statement = before.substring(CharMatcher.anyOf(";}\n").lastIndexIn(before) + 1);
    return clipping.of(statement, List.of()).stripLeading()
        + (CharMatcher.anyOf("\"'`").matches(code.charAt(start)) ? "/* quoted as a string */" : "");
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
