package dev.patchwright.fauxpost;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A rendered page and its style sheet, while a redesign works on them. */
final class Draft {
  private static final String BASE_CSS = Templates.resource("templates/board.css");
  private static final Pattern CLASS_SELECTOR = Pattern.compile("(?<=\\.)[a-z][a-z-]*");

  /** A role and the element that shows it. */
  record Card(Job job, Element element) {
    Element part(String className) {
      return element.expectFirst("." + className);
    }

    /** Place, hours and pay, in that order until a redesign moves them. */
    List<Element> facts() {
      return List.copyOf(part("facts").children());
    }
  }

  private final Document document;
  private final List<Card> cards;
  private final boolean detail;
  private String css = BASE_CSS;

  Draft(String html, List<Job> jobs, boolean detail) {
    this.document = Jsoup.parse(html);
    this.cards = Streams.zip(jobs.stream(), document.select(".job").stream(), Card::new).toList();
    this.detail = detail;
    document.outputSettings().prettyPrint(false);
  }

  static Element element(String tag, String className) {
    return new Element(tag).addClass(className);
  }

  Document document() {
    return document;
  }

  Element listing() {
    return document.expectFirst(".listing");
  }

  List<Card> cards() {
    return cards;
  }

  /** Whether this is one role's own page. */
  boolean detail() {
    return detail;
  }

  void style(String rules) {
    css += rules + "\n";
  }

  /** Renames classes in the markup and the style sheet alike. */
  void renameClasses(UnaryOperator<String> rename) {
    Map<String, String> names = new HashMap<>();
    UnaryOperator<String> cached = name -> names.computeIfAbsent(name, rename);
    for (Element element : document.select("[class]")) {
      element.attr("class", element.classNames().stream().map(cached).collect(joining(" ")));
    }
    css = CLASS_SELECTOR.matcher(css).replaceAll(match -> cached.apply(match.group()));
  }

  String html() {
    document.expectFirst("style").empty().appendChild(new DataNode("\n" + css));
    return document.outerHtml();
  }
}
