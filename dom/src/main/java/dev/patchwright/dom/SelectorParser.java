package dev.patchwright.dom;

import dev.patchwright.dom.Token.Combinator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads selectors as leniently as cheerio does: {@code .2col} and {@code [href=/a.b]} pass. */
final class SelectorParser {
  private static final int MAX_NESTING = 64;
  private static final Set<String> TAKE_SELECTORS = Set.of("has", "not", "matches", "is", "where");
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:([0-9a-fA-F]{1,6})\\s?|(.))", Pattern.DOTALL);
  private static final Pattern NAME =
      Pattern.compile("(?:\\\\(?:[0-9a-fA-F]{1,6}\\s?|.)|[\\w\\-\\x{B0}-\\x{10FFFF}])++");

  /** https://html.spec.whatwg.org/multipage/semantics-other.html#case-sensitivity-of-selectors */
  private static final Set<String> CASELESS_VALUES =
      Set.of(
          """
          accept accept-charset align alink axis bgcolor charset checked clear codetype color compact
          declare defer dir direction disabled enctype face frame hreflang http-equiv lang language
          link media method multiple nohref noresize noshade nowrap readonly rel rev rules scope
          scrolling selected shape target text type valign valuetype vlink\
          """
              .split("\\s"));

  private final String source;
  private int at;

  private SelectorParser(String source) {
    this.source = source;
  }

  static List<List<Token>> parse(String source) {
    SelectorParser parser = new SelectorParser(source);
    parser.skipSpace();
    List<List<Token>> selectors = parser.atEnd() ? List.of() : parser.list(0);
    if (!parser.atEnd()) {
      throw parser.expected("the end");
    }
    return selectors;
  }

  private List<List<Token>> list(int depth) {
    if (depth > MAX_NESTING) {
      throw expected("at most " + MAX_NESTING + " levels of brackets");
    }
    List<List<Token>> selectors = new ArrayList<>();
    do {
      selectors.add(selector(depth));
    } while (take(','));
    return List.copyOf(selectors);
  }

  private List<Token> selector(int depth) {
    List<Token> tokens = new ArrayList<>();
    skipSpace();
    while (!atEnd() && peek() != ',' && peek() != ')') {
      Token token = token(depth);
      if (token instanceof Combinator
          && !tokens.isEmpty()
          && tokens.getLast() instanceof Combinator last) {
        if (last != Combinator.DESCENDANT) {
          throw expected("a selector between two combinators");
        }
        tokens.removeLast();
      }
      tokens.add(token);
    }
    if (tokens.isEmpty()) {
      throw expected("a selector");
    }
    if (tokens.getLast() == Combinator.DESCENDANT) {
      tokens.removeLast();
    }
    return List.copyOf(tokens);
  }

  private Token token(int depth) {
    char first = source.charAt(at++);
    return switch (first) {
      case ' ', '\t', '\n', '\f', '\r' -> combinator(Combinator.DESCENDANT);
      case '>' -> combinator(Combinator.CHILD);
      case '<' -> combinator(Combinator.PARENT);
      case '+' -> combinator(Combinator.ADJACENT);
      case '~' -> combinator(Combinator.SIBLING);
      case '*' -> new Token.Universal();
      case '.' -> new Token.Attr("class", '~', name(), false);
      case '#' -> new Token.Attr("id", '=', name(), false);
      case '[' -> attribute();
      case ':' -> pseudo(depth);
      default -> {
        at--;
        yield new Token.Type(lowerCaseName());
      }
    };
  }

  private Token combinator(Combinator combinator) {
    skipSpace();
    return combinator;
  }

  private Token attribute() {
    skipSpace();
    String name = lowerCaseName();
    skipSpace();
    if (take(']')) {
      return new Token.Attr(name, ' ', "", false);
    }
    char operator = "~^$*!|".indexOf(peek()) >= 0 ? source.charAt(at++) : '=';
    require('=');
    skipSpace();
    String value = attributeValue();
    skipSpace();
    boolean ignoreCase =
        take('i') || take('I') || (!take('s') && !take('S') && CASELESS_VALUES.contains(name));
    skipSpace();
    require(']');
    return new Token.Attr(name, operator, value, ignoreCase);
  }

  private String attributeValue() {
    char quote = peek();
    boolean quoted = take('"') || take('\'');
    int start = at;
    while (!atEnd() && (quoted ? peek() != quote : peek() != ']' && !isSpace(peek()))) {
      advance();
    }
    String value = unescape(source.substring(start, at));
    if (quoted) {
      require(quote);
    }
    return value;
  }

  private Token pseudo(int depth) {
    String name = lowerCaseName();
    if (!take('(')) {
      return new Token.Pseudo(name, null, List.of());
    }
    Token pseudo =
        TAKE_SELECTORS.contains(name)
            ? new Token.Pseudo(name, null, list(depth + 1))
            : new Token.Pseudo(name, argument(), List.of());
    require(')');
    return pseudo;
  }

  private String argument() {
    int start = at;
    for (int open = 0; !atEnd() && (peek() != ')' || open > 0); advance()) {
      open += peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
    }
    String text = source.substring(start, at);
    boolean quoted =
        text.length() > 1
            && "\"'".indexOf(text.charAt(0)) >= 0
            && text.endsWith(text.substring(0, 1));
    return unescape(quoted ? text.substring(1, text.length() - 1) : text);
  }

  private String lowerCaseName() {
    return name().toLowerCase(Locale.ROOT);
  }

  private String name() {
    Matcher name = NAME.matcher(source).region(at, source.length());
    if (!name.lookingAt()) {
      throw expected("a name");
    }
    at = name.end();
    return unescape(name.group());
  }

  private static String unescape(String text) {
    return text.indexOf('\\') < 0
        ? text
        : ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(escaped(escape)));
  }

  private static String escaped(MatchResult escape) {
    if (escape.group(1) == null) {
      return escape.group(2);
    }
    int codePoint = Integer.parseInt(escape.group(1), 16);
    return Character.isValidCodePoint(codePoint) ? Character.toString(codePoint) : "\uFFFD";
  }

  private void advance() {
    at = Math.min(source.length(), at + (peek() == '\\' ? 2 : 1));
  }

  private void skipSpace() {
    while (isSpace(peek())) {
      at++;
    }
  }

  private static boolean isSpace(char c) {
    return " \t\n\f\r".indexOf(c) >= 0;
  }

  private boolean atEnd() {
    return at >= source.length();
  }

  private char peek() {
    return atEnd() ? '\0' : source.charAt(at);
  }

  private boolean take(char c) {
    boolean found = peek() == c;
    at += found ? 1 : 0;
    return found;
  }

  private void require(char c) {
    if (!take(c)) {
      throw expected("'" + c + "'");
    }
  }

  private BadSelector expected(String what) {
    return new BadSelector(
        "The selector \"%s\" is not valid: expected %s at character %d."
            .formatted(source, what, at + 1));
  }
}
