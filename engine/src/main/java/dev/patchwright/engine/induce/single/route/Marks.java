package dev.patchwright.engine.induce.single.route;

import com.google.common.base.Splitter;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.reading.Keyed;
import dev.patchwright.engine.induce.single.subject.Meaning;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.select.ClassNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * The ways to describe one element to a whole page. Rows of a list show which names are the
 * template's; a single page does not, so names that may belong to its content are left out.
 */
public final class Marks {
  public static final List<String> NAMING_ATTRIBUTES =
      List.of(
          "data-testid",
          "data-test-id",
          "data-test",
          "data-qa",
          "data-cy",
          "data-field",
          "data-component",
          "data-role",
          "rel");

  private static final Pattern FILED_UNDER =
      Pattern.compile("(?:tag|category|cuisine|course|format|status|postid)-.*|.*[-_]\\d+");
  private static final Pattern WRAPPER =
      Pattern.compile(
          "(?i)(?:\\w+[-_]+)?(?:wrap|wrapper|inner|outer|container|holder|row|col|column|box|block"
              + "|group|section|module|component|item|link|list|label|value|page|layout|app|root)");
  private static final Pattern DIRECTORY = Pattern.compile("/[A-Za-z_-]{3,20}(?=/[^/])");
  private static final Pattern PLAIN_VALUE = Pattern.compile("[A-Za-z][A-Za-z _:.-]{1,40}");

  private final Subject subject;
  private final Meaning meaning;
  private final LabelRoutes labels;
  private final Map<Element, List<Route>> known = new HashMap<>();
  private final Map<String, Route> tags = new HashMap<>();
  private final Map<String, List<Route>> classes = new HashMap<>();

  public Marks(Subject subject, Meaning meaning, LabelRoutes labels) {
    this.subject = subject;
    this.meaning = meaning;
    this.labels = labels;
  }

  /** Best first, without the bare tag. */
  public List<Route> of(Element element) {
    return known.computeIfAbsent(element, this::describe);
  }

  public Route tag(Element element) {
    return tags.computeIfAbsent(element.normalName(), this::tag);
  }

  private Route tag(String name) {
    double vagueness =
        switch (name) {
          case "h1", "time" ->
              (name.equals("h1") ? 0.8 : 2.4) + Math.min(meaning.ofSlot(name), 0.8);
          case "article", "main", "address", "title" -> 2.4;
          case "h2", "h3", "h4", "ol", "header", "blockquote", "figure", "figcaption" -> 3.6;
          default -> 4.8;
        };
    String slot = name.equals("h1") || name.equals("time") ? name : "";
    return new Route(Css.identifier(name), subject.tagged(name), vagueness, 0.1, slot);
  }

  private List<Route> describe(Element element) {
    List<Route> marks = new ArrayList<>(labels.of(element));
    element
        .classNames()
        .forEach(name ->
            marks.addAll(
                classes.computeIfAbsent(
                    element.normalName() + "." + name, _ -> ofClass(element, name))));
    if (!element.id().isBlank()) {
      ofId(element.id(), marks);
    }
    ofMicrodata(element, marks);
    for (String attribute : NAMING_ATTRIBUTES) {
      String value = element.attr(attribute);
      if (PLAIN_VALUE.matcher(value).matches()
          && labels.isTemplate(value)
          && !value.startsWith("no")) {
        marks.add(having(attribute, "=", value, 1.3 + meaning.ofName(value), 0.3));
      }
    }
    if (element.nameIs("a")) {
      ofLink(element.attr("href"), marks);
    }
    marks.sort(Route.BEST_FIRST);
    return marks;
  }

  private List<Route> ofClass(Element element, String name) {
    if (ClassNames.isState(name) || !labels.isTemplate(name)) {
      return List.of();
    }
    List<Route> marks = new ArrayList<>();
    String css = "." + Css.identifier(name);
    List<Element> matches = subject.ofClass(name);
    double cost = ClassNames.cost(name);
    Optional<String> stem = ClassNames.stem(name);
    if (stem.isPresent()) {
      marks.add(having("class", "*=", stem.get(), vagueness(stem.get()) + 0.1, 0.7));
    }
    if (cost > ClassNames.GENERATED) {
      // A style is shared by all sorts of elements, and the rarer it is the more it says.
      List<Element> styled =
          matches.stream().filter(other -> other.tag().equals(element.tag())).toList();
      double vagueness = 3.1 + 0.05 * Math.log(matches.size()) + meaning.ofName(name) / 3;
      marks.add(new Route(tag(element).css() + css, styled, vagueness, 1.1, ""));
    } else if (FILED_UNDER.matcher(name).matches()) {
      marks.add(new Route(css, matches, vagueness(name) + 0.5, 2.8, ""));
    } else if (cost == ClassNames.GENERATED) {
      marks.add(new Route(css, matches, 1.8 + meaning.ofName(name) / 2, 1.8, ""));
    } else {
      marks.add(
          new Route(
              css, matches, vagueness(name), 0.4 * cost + (name.contains("--") ? 0.4 : 0), ""));
    }
    return List.copyOf(marks);
  }

  private void ofId(String id, List<Route> marks) {
    if (!Texts.hasDigit(id) && !ClassNames.isGenerated(id) && labels.isTemplate(id)) {
      String css = "#" + Css.identifier(id);
      marks.add(new Route(css, subject.select(css, subject.having("id")), vagueness(id), 0.45, ""));
    }
  }

  private double vagueness(String name) {
    return (WRAPPER.matcher(name).matches() ? 2.3 : 1.5) + meaning.ofName(name);
  }

  private void ofMicrodata(Element element, List<Route> marks) {
    String property = element.attr("itemprop");
    if (PLAIN_VALUE.matcher(property).matches()) {
      String slot = qualified(element, Splitter.on(' ').splitToList(property).getFirst());
      Route mark = having("itemprop", "=", property, 0, 0);
      marks.add(new Route(mark.css(), mark.matches(), 1.1 + meaning.ofSlot(slot), 0.2, slot));
    }
    String type = element.attr("itemtype");
    if (type.contains("schema.org/")) {
      marks.add(having("itemtype", "$=", type.substring(type.lastIndexOf('/')), 1.8, 0.3));
    }
  }

  /** The slot that JSON-LD would have for the property: the name of an author is "author". */
  static String qualified(Element element, String property) {
    Element item = Html.parent(element);
    while (item != null && !item.hasAttr("itemscope")) {
      item = Html.parent(item);
    }
    String owner =
        item == null || item.attr("itemprop").startsWith("main") ? "" : item.attr("itemprop");
    if (owner.isEmpty()) {
      return property;
    }
    return Keyed.IMPLIED.contains(property) ? owner : owner + "." + property;
  }

  /** Links to authors, tags and the like share a directory. */
  private void ofLink(String href, List<Route> marks) {
    Matcher directory = DIRECTORY.matcher(Texts.withoutHost(href));
    if (directory.find() && labels.isTemplate(directory.group())) {
      String css = "a[href*=" + Css.string(directory.group() + "/") + "]";
      double vagueness = 2.8 + 1.3 * meaning.ofName(directory.group());
      marks.add(new Route(css, subject.select(css, subject.tagged("a")), vagueness, 0.5, ""));
    }
  }

  private Route having(
      String attribute, String operator, String value, double vagueness, double frailty) {
    String css = "[" + attribute + operator + Css.string(value) + "]";
    return new Route(css, subject.select(css, subject.having(attribute)), vagueness, frailty, "");
  }
}
