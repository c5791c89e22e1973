package dev.patchwright.engine.induce.reading;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** The text with a space between parts that only a style sheet sets apart, as in "2 cups flour". */
public record Spaced(String parts) implements Take {
  public static final Take CHILDREN = new Spaced("> *");
  public static final List<Take> KINDS = List.of(CHILDREN, new Spaced("*"), new Spaced("br"));

  private static final Helper SPACED =
      Helper.of(
          "spacedText",
          """
          function spacedText(nodes, parts) {
            const copy = nodes.first().clone();
            copy.find(parts).before(' ').after(' ');
            return text(copy).replace(/ ([,.;:)])/g, '$1');
          }
          """,
          Take.TEXT_HELPER);

  private static final Pattern SPACE_BEFORE_MARK = Pattern.compile(" ([,.;:)])");

  @Override
  public String from(Element element) {
    Element copy = element.clone();
    Css.select(copy, parts)
        .forEach(part -> part.before(new TextNode(" ")).after(new TextNode(" ")));
    return SPACE_BEFORE_MARK.matcher(Take.TEXT.from(copy)).replaceAll("$1");
  }

  @Override
  public String js(String nodes, Script script) {
    return script.call(SPACED, nodes, Js.string(parts));
  }

  @Override
  public double cost() {
    return 0.4;
  }
}
