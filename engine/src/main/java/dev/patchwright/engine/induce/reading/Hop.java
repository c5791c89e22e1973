package dev.patchwright.engine.induce.reading;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import dev.patchwright.engine.select.Selector;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** One cheerio call on the way from a row to the element that holds a value. */
public interface Hop {
  List<Element> from(List<Element> nodes, Scope scope);

  String js(String nodes, Script script);

  double cost();

  /** Descendants. */
  record Find(Selector selector) implements Hop {
    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      return nodes.size() == 1 && nodes.getFirst() instanceof Document
          ? scope.everywhere(selector.css())
          : scope.css(selector.css()).select(nodes);
    }

    @Override
    public String js(String nodes, Script script) {
      return (nodes.equals("$") ? "$" : nodes + ".find") + "(" + Js.string(selector.css()) + ")";
    }

    @Override
    public double cost() {
      return selector.cost();
    }
  }

  /** Those of the nodes that match. */
  record Filter(Selector selector) implements Hop {
    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      return scope.css(selector.css()).filter(nodes);
    }

    @Override
    public String js(String nodes, Script script) {
      return nodes + ".filter(" + Js.string(selector.css()) + ")";
    }

    @Override
    public double cost() {
      return selector.cost();
    }
  }

  /** One of the nodes; -1 is the last. */
  record Nth(int index) implements Hop {
    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      int at = index < 0 ? nodes.size() + index : index;
      return at >= 0 && at < nodes.size() ? List.of(nodes.get(at)) : List.of();
    }

    @Override
    public String js(String nodes, Script script) {
      return nodes + (index == -1 ? ".last()" : ".eq(" + index + ")");
    }

    @Override
    public double cost() {
      return 2 + 0.2 * Math.abs(index);
    }
  }

  /** Those of the nodes that show some text. Editors leave empty links behind. */
  record WithText() implements Hop {
    private static final Helper HELPER =
        Helper.of(
            "withText",
            """
            function withText(nodes) {
              return nodes.filter((index) => nodes.eq(index).text().trim());
            }
            """);

    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      return nodes.stream().filter(node -> !scope.take(Take.TEXT, node).isEmpty()).toList();
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(HELPER, nodes);
    }

    @Override
    public double cost() {
      return 1.4;
    }
  }

  /** Those of the nodes that show a letter or a digit. A leftover link may keep a dash. */
  record WithWords() implements Hop {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]");
    private static final Helper HELPER =
        Helper.of(
            "withWords",
            """
            /** Passes over leftover links, which show nothing or just a dash. */
            function withWords(nodes) {
              return nodes.filter((index) => /%s/u.test(nodes.eq(index).text()));
            }
            """
                .formatted(WORD.pattern()));

    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      return nodes.stream()
          .filter(node -> WORD.matcher(scope.take(Take.TEXT, node)).find())
          .toList();
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(HELPER, nodes);
    }

    @Override
    public double cost() {
      return 1.35;
    }
  }

  /** The nearest ancestor that matches. */
  record Closest(Selector selector) implements Hop {
    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      Css css = scope.css(selector.css());
      return nodes.stream()
          .flatMap(node -> Walks.upFrom(node).filter(css::is).limit(1))
          .distinct()
          .toList();
    }

    @Override
    public String js(String nodes, Script script) {
      return nodes + ".closest(" + Js.string(selector.css()) + ")";
    }

    @Override
    public double cost() {
      return 1.5 + selector.cost() / 2;
    }
  }

  /** The next sibling, or the one before. */
  record Neighbour(boolean forward) implements Hop {
    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      return nodes.stream()
          .map(node -> forward ? node.nextElementSibling() : node.previousElementSibling())
          .filter(Objects::nonNull)
          .toList();
    }

    @Override
    public String js(String nodes, Script script) {
      return nodes + (forward ? ".next()" : ".prev()");
    }

    @Override
    public double cost() {
      return forward ? 2.2 : 2.8;
    }
  }

  /** Starts again from the whole page, for a value that all rows share. */
  record Anywhere(Selector selector) implements Hop {
    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      return scope.everywhere(selector.css());
    }

    @Override
    public String js(String nodes, Script script) {
      return script.constant("shared", "$(" + Js.string(selector.css()) + ")");
    }

    @Override
    public double cost() {
      return 5 + selector.cost();
    }
  }

  /** The siblings that belong to a row with no element of its own: those up to the next row. */
  record Siblings(boolean forward, String until) implements Hop {
    @Override
    public List<Element> from(List<Element> nodes, Scope scope) {
      Css stop = scope.css(until);
      return nodes.stream()
          .flatMap(node -> Walks.siblings(node, forward).takeWhile(next -> !stop.is(next)))
          .toList();
    }

    @Override
    public String js(String nodes, Script script) {
      return nodes + (forward ? ".nextUntil(" : ".prevUntil(") + Js.string(until) + ")";
    }

    @Override
    public double cost() {
      return forward ? 1.5 : 2.5;
    }
  }
}
