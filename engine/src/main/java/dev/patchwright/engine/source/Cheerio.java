package dev.patchwright.engine.source;

import com.google.javascript.rhino.Node;
import java.util.Set;

/** What cheerio's methods do, as far as reading a parser's source needs to know. */
public final class Cheerio {
  /** Methods that move to other elements, and may take a selector. */
  public static final Set<String> TRAVERSING =
      Set.of(
          "find",
          "children",
          "parent",
          "parents",
          "closest",
          "next",
          "nextAll",
          "nextUntil",
          "prev",
          "prevAll",
          "prevUntil",
          "parentsUntil",
          "siblings");

  /** Methods that test the elements in hand against a selector. */
  public static final Set<String> TESTING =
      Set.of("filter", "not", "is", "has", "remove", "hasClass");

  public static final Set<String> READING_TEXT = Set.of("text", "html", "contents");
  public static final Set<String> READING_ATTRIBUTE = Set.of("attr", "prop", "data");

  private Cheerio() {}

  /** Arrays also have {@code find} and {@code filter}, but give them a function. */
  public static boolean traverses(Call call) {
    return call.isMethod(TRAVERSING) && call.arguments().stream().noneMatch(Node::isFunction);
  }
}
