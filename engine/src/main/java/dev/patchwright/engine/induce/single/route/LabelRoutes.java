package dev.patchwright.engine.induce.single.route;

import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.single.subject.Meaning;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Selectors;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Describes an element by the label before it or at its start: "Serves", "Ingredients". */
public final class LabelRoutes {
  private static final int LONGEST = 32;
  private static final int LONGEST_LABELLED = 300;
  private static final int SHORTEST_VALUE = 4;
  private static final Set<String> TERMS = Set.of("dt", "th", "label");
  private static final Pattern WORDING = Pattern.compile("\\p{L}[\\p{L}\\p{M} '’./&()-]*[:：]?");
  private static final Pattern CAPTION = Pattern.compile("(?i).*(?:label|key|term)\\b.*");

  private final Subject subject;
  private final Meaning meaning;
  private final Collection<String> values;
  private final List<String> spellings;

  /**
   * @param values what the page says of its subject; a name that holds one is not the template's
   */
  public LabelRoutes(Subject subject, Meaning meaning, Collection<String> values) {
    this.subject = subject;
    this.meaning = meaning;
    this.values = values;
    this.spellings =
        values.stream()
            .filter(value -> value.length() <= 120)
            .map(LabelRoutes::letters)
            .filter(value -> value.length() >= SHORTEST_VALUE)
            .limit(200)
            .toList();
  }

  public static boolean isWorded(String label) {
    return label.length() <= LONGEST && WORDING.matcher(label).matches();
  }

  public static String slotOf(String label) {
    return "label:" + String.join(" ", Texts.words(label));
  }

  /** Whether a name or a text is likely to be the same on the site's other pages. */
  boolean isTemplate(String name) {
    String letters = letters(name);
    return spellings.stream().noneMatch(letters::contains);
  }

  public boolean isLabel(String text) {
    return isWorded(text)
        && isTemplate(text)
        && values.stream().noneMatch(value -> value.startsWith(text));
  }

  List<Route> of(Element element) {
    List<Route> routes = new ArrayList<>();
    String tag = Css.identifier(element.normalName());
    Element before = element.previousElementSibling();
    if (before != null && subject.index().textLength(before) <= LONGEST) {
      String label = Js.trim(Html.text(before));
      String css = Css.identifier(before.normalName()) + Selector.containing(label) + " + " + tag;
      route(css, label, isTerm(before), element).ifPresent(routes::add);
    }
    String opening = opening(element);
    if (!opening.isEmpty()) {
      // Every ancestor contains the label too.
      String innermost =
          element.nameIs("div") || element.nameIs("span") ? ":not(:has(" + tag + "))" : "";
      route(tag + Selector.containing(opening) + innermost, opening, false, element)
          .ifPresent(routes::add);
    }
    routes.removeIf(route -> !route.matches().contains(element));
    return routes;
  }

  /** The words that a short element starts with, up to a colon or to the end of its first text. */
  public String opening(Element element) {
    int length = subject.index().textLength(element);
    if (length > LONGEST_LABELLED || subject.index().subtree(element).size() > 12) {
      return "";
    }
    String label = Selectors.opening(element);
    return label.length() < length && subject.index().text(element).indexOf(':', label.length()) < 0
        ? label
        : "";
  }

  /** By its tag or class, or as the first of two parts in a row of such pairs. */
  private static boolean isTerm(Element element) {
    if (TERMS.contains(element.normalName()) || CAPTION.matcher(element.className()).matches()) {
      return true;
    }
    Element pair = Html.parent(element);
    if (pair == null || pair.childrenSize() != 2 || !pair.child(0).equals(element)) {
      return false;
    }
    return element.nameIs("td")
        || Stream.of(pair.previousElementSibling(), pair.nextElementSibling())
            .anyMatch(other ->
                other != null
                    && other.childrenSize() == 2
                    && other.className().equals(pair.className())
                    && other.child(0).tag().equals(element.tag())
                    && isWorded(Js.trim(Html.text(other.child(0)))));
  }

  private Optional<Route> route(String css, String label, boolean term, Element element) {
    if (!isLabel(label)) {
      return Optional.empty();
    }
    double fit = Math.min(meaning.ofSlot(slotOf(label)), 0);
    boolean evident = term || label.endsWith(":") || label.endsWith("：");
    if (fit == 0 && !evident) {
      return Optional.empty();
    }
    List<Element> matches = subject.select(css, subject.tagged(element.normalName()));
    return Optional.of(new Route(css, matches, (evident ? 1.3 : 1.8) + fit, 0.6, slotOf(label)));
  }

  private static String letters(String text) {
    return String.join("", Texts.words(text));
  }
}
