package dev.patchwright.engine.induce.convert;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import org.jsoup.nodes.Element;

/** The text of a string that holds markup or entities, as strings in embedded JSON often do. */
public record StripTags() implements Conversion {
  private static final Helper STRIP_TAGS =
      Helper.of(
          "stripTags",
          """
          function stripTags($, html) {
            return $('<div>').html(html).text().replace(/\\s+/g, ' ').trim();
          }
          """);

  @Override
  public String apply(String html, Page page) {
    return Js.clean(
        Html.parseFragment(html, new Element("div")).stream().map(Html::text).collect(joining()));
  }

  @Override
  public String js(String html, Script script) {
    return script.call(STRIP_TAGS, "$", html);
  }

  @Override
  public double cost() {
    return 0.5;
  }
}
