package dev.patchwright.dom;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Selector;

/**
 * A selector with cheerio's meaning. Instances are immutable, and can be shared between threads.
 */
public final class Css {
  private static final Pattern UNREAD = Pattern.compile("[\\x80-\\xAF]");
  private static final Pattern STARTS_AT_SCOPE = Pattern.compile("\\s*(?:[+~]|:scope\\b)");

  private final String source;
  private final List<List<Token>> selectors;
  private final List<List<Token>> plain;
  private final List<List<Token>> positional;
  private final boolean startsAtScope;
  private final int reach;

  private Css(String source) {
    this.source = source;
    selectors = SelectorParser.parse(source);
    plain = selectors.stream().filter(selector -> !Token.anyPositional(selector)).toList();
    positional = selectors.stream().filter(Token::anyPositional).toList();
    startsAtScope = STARTS_AT_SCOPE.matcher(source).lookingAt();
    reach = Search.reach(plain);
  }

  /**
   * Reads a selector once, for many searches.
   *
   * @throws BadSelector here, or at first use where it names an unknown pseudo-class
   */
  public static Css of(String selector) {
    return new Css(selector);
  }

  /** {@code $(root).find(selector)}, or {@code $(selector)} where the root is the document. */
  public static List<Element> select(Element root, String selector) {
    return of(selector).select(root);
  }

  public List<Element> select(Element root) {
    return select(List.of(root));
  }

  public List<Element> select(List<Element> roots) {
    // Cheerio forgets roots within other roots when a selector starts with :scope.
    Scope scope =
        Scope.of(
            startsAtScope && reach == 0 && source.contains(":scope")
                ? Search.outermost(roots)
                : roots);
    List<Element> from = startsAtScope ? roots : childrenOf(roots);
    if (positional.isEmpty()) {
      return Search.under(from, Matchers.relative(plain, scope), reach);
    }
    List<Element> found = new ArrayList<>();
    positional.forEach(selector -> found.addAll(new Search(scope, null).run(selector, from, true)));
    if (selectors.size() == 1) {
      return found;
    }
    found.addAll(Search.under(from, Matchers.relative(plain, scope), reach));
    return DocumentOrder.sort(found);
  }

  /** {@code $(element).is(selector)}. */
  public boolean is(Element element) {
    return !filter(List.of(element)).isEmpty();
  }

  /** {@code $(elements).filter(selector)}. */
  public List<Element> filter(List<Element> elements) {
    List<Element> tags = new ArrayList<>(elements);
    tags.removeIf(Document.class::isInstance);
    return filter(selectors, tags, Scope.NONE);
  }

  /** A class, id, tag or attribute name as it must be written in a selector. */
  public static String identifier(String name) {
    // Cheerio reads the characters between ASCII and the degree sign only when they are escaped.
    return UNREAD.matcher(Selector.escapeCssIdentifier(name)).replaceAll("\\\\$0");
  }

  /** A text in double quotes, for an attribute value or {@code :contains}. */
  public static String string(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      // Cheerio counts the brackets of :contains even between quotes.
      quoted.append(c < ' ' ? "\\%x ".formatted((int) c) : "\"\\()".indexOf(c) >= 0 ? "\\" + c : c);
    }
    return quoted.append('"').toString();
  }

  @Override
  public String toString() {
    return source;
  }

  static List<Element> filter(List<List<Token>> selectors, List<Element> elements, Scope scope) {
    if (elements.isEmpty()) {
      return elements;
    }
    if (selectors.size() == 1
        && Token.anyPositional(selectors.getFirst())
        && !Token.anyCombinator(selectors.getFirst())) {
      return byPosition(selectors.getFirst(), elements, scope);
    }
    Predicate<Element> any = _ -> false;
    for (List<Token> selector : selectors) {
      any =
          any.or(
              Token.anyPositional(selector)
                  ? new HashSet<>(byPosition(selector, elements, scope))::contains
                  : Matchers.relative(List.of(selector), scope));
    }
    List<Element> kept = new ArrayList<>(elements);
    kept.removeIf(any.negate());
    return kept;
  }

  private static List<Element> byPosition(
      List<Token> selector, List<Element> elements, Scope scope) {
    return Token.anyCombinator(selector)
        ? new Search(Scope.NONE, Matchers.ANY)
            .run(selector, List.of(elements.getFirst().root()), true)
        : new Search(scope, null).run(selector, elements, false);
  }

  private static List<Element> childrenOf(List<Element> roots) {
    return roots.size() == 1
        ? Html.children(roots.getFirst())
        : roots.stream().flatMap(root -> Html.children(root).stream()).toList();
  }
}
