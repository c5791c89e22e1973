package dev.patchwright.engine.proof.probe;

import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Markup;
import dev.patchwright.dom.Revision;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** A page with some words swapped in its text, its scripts and its attributes. */
record Renamed(Renaming renaming) implements Revision {
  /** Attributes that say what an element is, not what it holds. */
  private static final Set<String> STRUCTURAL =
      Set.of(
          "class", "property", "itemprop", "itemtype", "rel", "type", "role", "colspan", "rowspan");

  Page copyOf(IndexedPage original) {
    return original
        .page()
        .withHtml(
            original.isJson()
                ? renaming.apply(original.page().body().utf8())
                : Markup.lossless(original.document(), this));
  }

  @Override
  public String text(Node node, String text) {
    return renaming.apply(text);
  }

  @Override
  public String attribute(Element element, String name, String value) {
    boolean structural =
        STRUCTURAL.contains(name) || (element.nameIs("meta") && name.equals("name"));
    return structural ? value : renaming.apply(value);
  }
}
