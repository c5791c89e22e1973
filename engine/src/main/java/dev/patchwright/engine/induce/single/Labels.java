package dev.patchwright.engine.induce.single;

import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.script.Js;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Describes an element by the label before it or at its start: "Serves", "Ingredients". */
final class Labels {

  private static final int LONGEST = 32;
  private static final int SHORTEST_VALUE = 4;
  private static final Pattern WORDING = Pattern.compile("\\p{L}[\\p{L}\\p{M} '’./&-]*[:：]?");

  private final Subject subject;
  private final Meaning meaning;
  private final Collection<String> record;
  private final List<String> values;

  /**
   * @param values what the page says of its subject; a name that holds one is not the template's
   */
  Labels(Subject subject, Meaning meaning, Collection<String> values) {
    this.subject = subject;
    this.meaning = meaning;
    this.record = values;
    this.values =
        values.stream()
            .filter(value -> value.length() <= 120)
            .map(Labels::letters)
            .filter(value -> value.length() >= SHORTEST_VALUE)
            .limit(200)
            .toList();
  }

  /** Whether a name or a text is likely to be the same on the site's other pages. */
  boolean isTemplate(String name) {
    String letters = letters(name);
    return values.stream().noneMatch(letters::contains);
  }

  List<Route> of(Element element) {
    List<Route> routes = new ArrayList<>();
    String tag = Css.identifier(element.normalName());
    Element before = element.previousElementSibling();
    if (before != null && subject.index().textLength(before) <= LONGEST) {
      String label = Js.trim(Html.text(before));
      boolean looksLikeOne =
          before.nameIs("dt")
              || before.nameIs("th")
              || before.nameIs("label")
              || (before.nameIs("td") && before.elementSiblingIndex() == 0);
      String css = Css.identifier(before.normalName()) + contains(label) + " + " + tag;
      route(css, label, looksLikeOne, element).ifPresent(routes::add);
    }
    String opening = opening(element);
    if (!opening.isEmpty()) {
      route(tag + contains(opening), opening, false, element).ifPresent(routes::add);
    }
    return routes;
  }

  /** The words that a short element starts with, up to a colon or to the end of its first text. */
  String opening(Element element) {
    int length = subject.index().textLength(element);
    // Every ancestor contains the label too, so only kinds that seldom nest can be told by it.
    if (length > 300 || element.nameIs("div") || element.nameIs("section")) {
      return "";
    }
    String first =
        element
            .nodeStream(TextNode.class)
            .map(node -> Js.trim(node.getWholeText()))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    int colon = first.indexOf(':');
    String label = colon > 0 ? first.substring(0, colon + 1) : first;
    return label.length() < length ? label : "";
  }

  static boolean isWorded(String label) {
    return label.length() <= LONGEST && WORDING.matcher(label).matches();
  }

  static String slotOf(String label) {
    return "label:" + String.join(" ", Texts.words(label));
  }

  private Optional<Route> route(String css, String label, boolean looksLikeOne, Element element) {
    if (!isWorded(label) || !isTemplate(label) || opensValue(label)) {
      return Optional.empty();
    }
    double fit = Math.min(meaning.ofSlot(slotOf(label)), 0);
    if (fit == 0 && !looksLikeOne && !label.endsWith(":") && !isCaptionOf(element)) {
      return Optional.empty();
    }
    List<Element> matches = subject.select(css, subject.tagged(element.normalName()));
    double vagueness = (looksLikeOne || label.endsWith(":") ? 1 : 1.8) + fit;
    return Optional.of(new Route(css, matches, vagueness, 0.6, slotOf(label)));
  }

  private boolean opensValue(String label) {
    return record.stream().anyMatch(value -> value.startsWith(label));
  }

  private static boolean isCaptionOf(Element element) {
    Element before = element.previousElementSibling();
    return before != null
        && before.className().toLowerCase(Locale.ROOT).matches(".*(?:label|key|term)\\b.*");
  }

  private static String contains(String label) {
    return ":contains(" + Css.string(label) + ")";
  }

  private static String letters(String text) {
    return String.join("", Texts.words(text));
  }
}
