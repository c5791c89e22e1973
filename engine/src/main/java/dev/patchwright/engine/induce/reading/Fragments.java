package dev.patchwright.engine.induce.reading;

import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.script.Script;
import dev.patchwright.engine.select.Selector;
import java.util.List;
import org.jsoup.nodes.Element;

/** The items of a string of markup, such as steps that JSON-LD holds as one {@code <ol>}. */
public record Fragments(Reading markup, String tag) implements Source {
  public static final List<String> TAGS = List.of("li", "p");

  @Override
  public List<String> read(Scope scope) {
    Element holder = new Element("div");
    holder.appendChildren(Html.parseFragment(markup.text(scope), holder));
    return Css.select(holder, tag).stream().map(Take.TEXT::from).toList();
  }

  @Override
  public String js(Script script, String scope) {
    Nodes items = new Nodes(List.of(new Hop.Find(new Selector(tag, 0))), Take.TEXT, true);
    return items.js(script, "$('<div>').html(" + markup.js(script, scope) + ")");
  }

  @Override
  public boolean many() {
    return true;
  }

  @Override
  public boolean skipsBlanks() {
    return true;
  }

  @Override
  public double cost() {
    return markup.cost() + 0.5;
  }
}
