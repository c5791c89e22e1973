package dev.patchwright.engine.locate;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** One JSON document inside a page. Its tree is shared between threads: never change it. */
public final class EmbeddedJson {
  public enum Kind {
    /** All the content of a script, such as JSON-LD or {@code __NEXT_DATA__}. */
    SCRIPT,
    /** A literal in a script's code, as in {@code window.state = {...}}. */
    LITERAL,
    /** A string in a script's code, as in {@code JSON.parse("...")}. */
    QUOTED,
    ATTRIBUTE,
    /** The page is itself JSON. */
    DOCUMENT
  }

  private final Element element;
  private final Kind kind;
  private final String name;
  private final int start;
  private final int end;
  private final boolean strict;
  private final JsonSpot root;

  EmbeddedJson(
      Element element,
      Kind kind,
      String name,
      int start,
      int end,
      boolean strict,
      JsonNode root,
      int order) {
    this.element = element;
    this.kind = kind;
    this.name = name;
    this.start = start;
    this.end = end;
    this.strict = strict;
    this.root = new JsonSpot(this, null, "", -1, root, order);
  }

  public Element element() {
    return element;
  }

  public Kind kind() {
    return kind;
  }

  /** The attribute, or what the code assigns or passes the JSON to; otherwise empty. */
  public String name() {
    return name;
  }

  /**
   * Where the JSON, or the string that quotes it, starts in the script's or attribute's raw text.
   */
  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  /**
   * Whether {@code JSON.parse} takes it; otherwise it has bare keys, raw line breaks or the like.
   */
  public boolean strict() {
    return strict;
  }

  public boolean isJsonLd() {
    return kind == Kind.SCRIPT && element.attr("type").toLowerCase(Locale.ROOT).contains("ld+json");
  }

  public JsonSpot root() {
    return root;
  }
}
