package dev.patchwright.engine.induce.reading;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import dev.patchwright.engine.select.Selector;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** What is taken from an element. */
public interface Take {
  Helper TEXT_HELPER =
      Helper.of(
          "text",
          """
          function text(nodes) {
            return nodes.first().text().replace(/\\s+/g, ' ').trim();
          }
          """);

  Take TEXT = new Text();
  Take OWN_TEXT = new OwnText();
  Take LINES = new Lines();

  String from(Element element);

  /** A call that takes it from the first of the nodes. */
  String js(String nodes, Script script);

  double cost();

  record Text() implements Take {
    @Override
    public String from(Element element) {
      return Js.clean(Html.text(element));
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(TEXT_HELPER, nodes);
    }

    @Override
    public double cost() {
      return 0;
    }
  }

  record Attribute(String name) implements Take {
    private static final Helper ATTR =
        Helper.of(
            "attr",
            """
            function attr(nodes, name) {
              return nodes.attr(name)?.trim() ?? '';
            }
            """);
    private static final Set<String> MEANT_FOR_MACHINES =
        Set.of("href", "src", "datetime", "content");

    @Override
    public String from(Element element) {
      return Js.trim(requireNonNullElse(Html.attr(element, name), ""));
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(ATTR, nodes, Js.string(name));
    }

    @Override
    public double cost() {
      return MEANT_FOR_MACHINES.contains(name) ? 0 : name.startsWith("data-") ? 1.6 : 2.4;
    }
  }

  /** The text that is in no child element. */
  record OwnText() implements Take {
    private static final Helper OWN =
        Helper.of(
            "ownText",
            """
            function ownText(nodes) {
              const copy = nodes.first().clone();
              copy.children().remove();
              return text(copy);
            }
            """,
            TEXT_HELPER);

    @Override
    public String from(Element element) {
      return Js.clean(element.textNodes().stream().map(Html::text).collect(joining()));
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(OWN, nodes);
    }

    @Override
    public double cost() {
      return 1.4;
    }
  }

  /** The bare text that follows the element, as a value follows its label. */
  record After() implements Take {
    private static final Helper HELPER =
        Helper.of(
            "textAfter",
            """
            function textAfter(nodes) {
              const next = nodes[0]?.nextSibling;
              return next?.type === 'text' ? next.data.replace(/\\s+/g, ' ').trim() : '';
            }
            """);

    @Override
    public String from(Element element) {
      return element.nextSibling() instanceof TextNode text ? Js.clean(text.getWholeText()) : "";
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(HELPER, nodes);
    }

    @Override
    public double cost() {
      return 1.5;
    }
  }

  /** Only that the element is there, for a field that is true or false. */
  record Exists() implements Take {
    @Override
    public String from(Element element) {
      return "true";
    }

    /** A count and not a text, unlike the others; {@link Field} writes it as such. */
    @Override
    public String js(String nodes, Script script) {
      return nodes + ".length";
    }

    @Override
    public double cost() {
      return -0.1;
    }
  }

  /** The text without some parts, such as a badge or a struck-out price. */
  final class Without implements Take {
    private static final Helper WITHOUT =
        Helper.of(
            "textWithout",
            """
            function textWithout(nodes, unwanted) {
              const copy = nodes.first().clone();
              copy.find(unwanted).remove();
              return text(copy);
            }
            """,
            TEXT_HELPER);

    private final Selector unwanted;
    private final Css css;

    public Without(Selector unwanted) {
      this.unwanted = unwanted;
      this.css = Css.of(unwanted.css());
    }

    @Override
    public String from(Element element) {
      Element copy = element.clone();
      css.select(copy).forEach(Element::remove);
      return TEXT.from(copy);
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(WITHOUT, nodes, Js.string(unwanted.css()));
    }

    @Override
    public double cost() {
      return 0.6 + unwanted.cost() / 3;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Without without && unwanted.equals(without.unwanted);
    }

    @Override
    public int hashCode() {
      return unwanted.hashCode();
    }
  }

  /** The text with a line break wherever a browser would show one. */
  record Lines() implements Take {
    public static final List<String> BREAKS = List.of("br", "p", "div", "li", "td");
    private static final Helper HELPER =
        Helper.of(
            "lines",
            """
            function lines(nodes) {
              const copy = nodes.first().clone();
              copy.find('%s').before('\\u2028').after('\\u2028');
              const parts = copy.text().split('\\u2028');
              return parts.map((part) => part.replace(/\\s+/g, ' ').trim()).filter(Boolean).join('\\n');
            }
            """
                .formatted(String.join(", ", BREAKS)));

    @Override
    public String from(Element element) {
      StringBuilder text = new StringBuilder();
      append(element, text);
      return Splitter.on('\u2028')
          .splitToStream(text)
          .map(Js::clean)
          .filter(line -> !line.isEmpty())
          .collect(joining("\n"));
    }

    private static void append(Element element, StringBuilder text) {
      for (Node node : element.childNodes()) {
        if (node instanceof Element child) {
          String edge = BREAKS.contains(child.normalName()) ? "\u2028" : "";
          append(child, text.append(edge));
          text.append(edge);
        } else if (!(node instanceof Comment)) {
          text.append(Html.text(node));
        }
      }
    }

    @Override
    public String js(String nodes, Script script) {
      return script.call(HELPER, nodes);
    }

    @Override
    public double cost() {
      return 0.5;
    }
  }
}
