package dev.patchwright.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** The pseudo-classes that cheerio knows, apart from those in {@link Search}. */
final class PseudoClasses {
  private static final Pattern FORMULA =
      Pattern.compile("(?:([+-]?)(\\d{0,9})n)?\\s*(?:([+-]?)\\s*(\\d{1,9}))?");

  private PseudoClasses() {}

  static Predicate<Element> test(Token.Pseudo pseudo, Scope scope) {
    if (!pseudo.selectors().isEmpty()) {
      return switch (pseudo.name()) {
        case "has" -> has(pseudo.selectors());
        case "not" -> Matchers.relative(pseudo.selectors(), scope).negate();
        default -> Matchers.relative(pseudo.selectors(), scope);
      };
    }
    String argument = pseudo.argument();
    return argument == null ? plain(pseudo.name(), scope) : withArgument(pseudo.name(), argument);
  }

  private static Predicate<Element> plain(String name, Scope scope) {
    return switch (name) {
      case "scope" -> scope::contains;
      case "root" -> element -> Html.parent(element) == null;
      case "empty" -> PseudoClasses::isEmpty;
      case "first-child" -> element -> element.previousElementSibling() == null;
      case "last-child" -> element -> element.nextElementSibling() == null;
      case "only-child" -> plain("first-child", scope).and(plain("last-child", scope));
      case "first-of-type" -> withArgument("nth-of-type", "1");
      case "last-of-type" -> withArgument("nth-last-of-type", "1");
      case "only-of-type" -> plain("first-of-type", scope).and(plain("last-of-type", scope));
      case "hover", "visited", "active" -> _ -> false;
      default -> Matchers.relative(SelectorParser.parse(longhand(name)), scope);
    };
  }

  private static String longhand(String name) {
    return switch (name) {
      case "link", "any-link" -> "a[href], area[href], link[href]";
      case "header" -> "h1, h2, h3, h4, h5, h6";
      case "parent" -> ":not(:empty)";
      case "input" -> "input, textarea, select, button";
      case "button" -> "button, input[type=button]";
      case "text" -> "input:not([type!='']), input[type=text]";
      case "checkbox", "file", "password", "radio", "reset", "image", "submit" ->
          "[type=" + name + "]";
      case "required" -> ":is(input, select, textarea)[required]";
      case "optional" -> ":is(input, select, textarea):not([required])";
      case "checked" -> "input:is([type=radio], [type=checkbox])[checked], :selected";
      case "selected" ->
          "option[selected], select:not([multiple], :has(> option[selected])) > option:first-of-type";
      case "enabled" -> ":not(:disabled)";
      case "disabled" ->
          ":is(:input, optgroup, option)[disabled], optgroup[disabled] > option,"
              + " fieldset[disabled]:not(fieldset[disabled] legend:first-of-type *)";
      default -> throw unknown(name);
    };
  }

  private static Predicate<Element> withArgument(String name, String argument) {
    return switch (name) {
      case "contains" -> element -> searchedText(element).contains(argument);
      case "icontains" ->
          element ->
              searchedText(element)
                  .toLowerCase(Locale.ROOT)
                  .contains(argument.toLowerCase(Locale.ROOT));
      case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type" ->
          nth(argument, name.contains("last"), name.endsWith("type"));
      default -> throw unknown(name + "(" + argument + ")");
    };
  }

  private static Predicate<Element> has(List<List<Token>> selectors) {
    Scope scope = selectors.stream().anyMatch(Token::anyCombinator) ? Scope.moving() : Scope.NONE;
    Predicate<Element> test = Matchers.relative(selectors, scope);
    int reach = Search.reach(selectors);
    return element -> {
      if (scope.moves()) {
        scope.moveTo(element);
      }
      return anyFrom(element.firstElementChild(), Search.ALL, test)
          || (reach > 0 && anyFrom(element.nextElementSibling(), reach, test));
    };
  }

  private static boolean anyFrom(@Nullable Element first, int siblings, Predicate<Element> test) {
    Element root = first;
    for (int i = 0; i < siblings && root != null; i++, root = root.nextElementSibling()) {
      for (Node at = root; at != null; at = Html.following(at, root)) {
        if (at instanceof Element element && test.test(element)) {
          return true;
        }
      }
    }
    return false;
  }

  private static Predicate<Element> nth(String formula, boolean fromEnd, boolean ofType) {
    String plain = formula.strip().toLowerCase(Locale.ROOT);
    Matcher parts =
        FORMULA.matcher(plain.equals("odd") ? "2n+1" : plain.equals("even") ? "2n" : plain);
    if (plain.isEmpty() || !parts.matches()) {
      throw new BadSelector("\"%s\" is not a position such as 3, odd or 2n+1.".formatted(formula));
    }
    int step =
        parts.group(2) == null
            ? 0
            : Integer.parseInt(parts.group(1) + (parts.group(2).isEmpty() ? "1" : parts.group(2)));
    int offset = parts.group(4) == null ? 0 : Integer.parseInt(parts.group(3) + parts.group(4));
    if (step == 1 && offset <= 1) {
      return element -> Html.parent(element) != null;
    }
    Map<Element, Integer> positions = new HashMap<>();
    return element -> {
      int distance = position(element, fromEnd, ofType, positions) - offset;
      return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0;
    };
  }

  /** Counts siblings up to one whose position is known, and notes the positions on the way. */
  private static int position(
      Element element, boolean fromEnd, boolean ofType, Map<Element, Integer> known) {
    List<Element> counted = new ArrayList<>();
    Element at = element;
    for (; at != null; at = fromEnd ? at.nextElementSibling() : at.previousElementSibling()) {
      if (!ofType || at.tagName().equals(element.tagName())) {
        if (known.containsKey(at)) {
          break;
        }
        counted.add(at);
      }
    }
    int position = known.getOrDefault(at, 0);
    for (Element sibling : counted.reversed()) {
      known.put(sibling, ++position);
    }
    return position;
  }

  private static boolean isEmpty(Element element) {
    return Html.isTemplate(element)
        || (element.firstElementChild() == null && Html.text(element).isEmpty());
  }

  /** Unlike {@code text()}, {@code :contains} sees a line break, and no template's content. */
  private static String searchedText(Element root) {
    if (root.childNodeSize() == 1
        && root.childNode(0) instanceof TextNode only
        && !Html.isTemplate(root)) {
      return only.getWholeText();
    }
    StringBuilder text = new StringBuilder();
    root.filter((node, _) -> {
      text.append(node.nameIs("br") ? "\n" : Html.ownText(node));
      boolean hidden = node instanceof Element element && Html.isTemplate(element);
      return hidden ? NodeFilter.FilterResult.SKIP_CHILDREN : NodeFilter.FilterResult.CONTINUE;
    });
    return text.toString();
  }

  private static BadSelector unknown(String name) {
    return new BadSelector("Unknown pseudo-class :" + name);
  }
}
