package dev.patchwright.dom;

import dev.patchwright.dom.Token.Combinator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Turns selectors into tests. A test remembers what it saw, so it serves one search only. */
final class Matchers {
  static final Predicate<Element> ANY = _ -> true;

  private static final Set<String> READ_CONTENT = Set.of("contains", "icontains", "has");

  private Matchers() {}

  /** Reads the selectors relative to the scope, so that {@code > a} means its children. */
  static Predicate<Element> relative(List<List<Token>> selectors, Scope scope) {
    Predicate<Element> any = null;
    for (List<Token> selector : selectors) {
      Predicate<Element> test = absolute(anchored(selector, scope), scope, ANY);
      any = any == null ? test : any.or(test);
    }
    return any == null ? ANY.negate() : any;
  }

  /**
   * @param leftmost what the element at the selector's left end must also satisfy
   */
  static Predicate<Element> absolute(
      List<Token> selector, Scope scope, Predicate<Element> leftmost) {
    Predicate<Element> left = leftmost;
    Predicate<Element> compound = ANY;
    // Asked last, or a search within one row would read the whole page at each ancestor of that
    // row.
    Predicate<Element> content = ANY;
    for (int i = 0; i < selector.size(); i++) {
      switch (selector.get(i)) {
        case Token.Universal _ -> {}
        case Token.Type(String name) ->
            compound = both(element -> element.tagName().equals(name), compound);
        case Token.Attr attr -> compound = both(compound, element -> matches(attr, element));
        case Token.Pseudo pseudo when READ_CONTENT.contains(pseudo.name()) ->
            content = both(content, PseudoClasses.test(pseudo, scope));
        case Token.Pseudo pseudo -> compound = both(compound, PseudoClasses.test(pseudo, scope));
        case Combinator combinator -> {
          boolean afterScope = i == 1 && selector.getFirst().equals(Token.Pseudo.SCOPE);
          boolean flexible =
              afterScope && combinator == Combinator.DESCENDANT && !scope.equals(Scope.NONE);
          left =
              across(
                  flexible ? Combinator.SELF_OR_DESCENDANT : combinator,
                  both(both(compound, left), content),
                  scope);
          compound = ANY;
          content = ANY;
        }
      }
    }
    return both(both(compound, left), content);
  }

  private static List<Token> anchored(List<Token> selector, Scope scope) {
    boolean leads = selector.getFirst() instanceof Combinator;
    if (!leads && (!scope.confines() || mentionsScope(selector))) {
      return selector;
    }
    List<Token> anchored = new ArrayList<>(selector.size() + 2);
    anchored.add(Token.Pseudo.SCOPE);
    if (!leads) {
      anchored.add(Combinator.DESCENDANT);
    }
    anchored.addAll(selector);
    return anchored;
  }

  private static boolean mentionsScope(List<Token> selector) {
    for (Token token : selector) {
      if (token instanceof Token.Pseudo pseudo
          && (pseudo.name().equals("scope")
              || pseudo.selectors().stream().anyMatch(Matchers::mentionsScope))) {
        return true;
      }
    }
    return false;
  }

  private static Predicate<Element> both(Predicate<Element> first, Predicate<Element> second) {
    return first.equals(ANY) ? second : second.equals(ANY) ? first : first.and(second);
  }

  private static Predicate<Element> across(
      Combinator combinator, Predicate<Element> left, Scope scope) {
    return switch (combinator) {
      case CHILD -> element -> holds(left, Html.parent(element));
      case ADJACENT -> element -> holds(left, element.previousElementSibling());
      case PARENT -> element -> Html.children(element).stream().anyMatch(left);
      case SELF_OR_DESCENDANT -> left.or(along(Html::parent, left));
      case DESCENDANT ->
          scope.moves() ? along(Html::parent, left) : remembering(Html::parent, left);
      case SIBLING ->
          scope.moves()
              ? along(Element::previousElementSibling, left)
              : remembering(Element::previousElementSibling, left);
    };
  }

  private interface Axis {
    @Nullable Element next(Element element);
  }

  private static Predicate<Element> along(Axis axis, Predicate<Element> test) {
    return element -> {
      Element at = axis.next(element);
      while (at != null && !test.test(at)) {
        at = axis.next(at);
      }
      return at != null;
    };
  }

  /** Like {@link #along}, but walks each stretch once, which keeps long lists linear. */
  private static Predicate<Element> remembering(Axis axis, Predicate<Element> test) {
    Map<Element, Boolean> reaches = new HashMap<>();
    return element -> {
      List<Element> walked = new ArrayList<>();
      Boolean found = null;
      for (Element at = axis.next(element); at != null && found == null; at = axis.next(at)) {
        found = reaches.get(at);
        walked.add(at);
        if (found == null && test.test(at)) {
          found = true;
        }
      }
      boolean result = found != null && found;
      walked.forEach(at -> reaches.put(at, result));
      return result;
    };
  }

  private static boolean holds(Predicate<Element> test, @Nullable Element element) {
    return element != null && test.test(element);
  }

  private static boolean matches(Token.Attr attr, Element element) {
    String found = Html.attr(element, attr.name());
    if (found == null) {
      return attr.operator() == '!' && !attr.value().isEmpty();
    }
    String actual = attr.ignoreCase() ? found.toLowerCase(Locale.ROOT) : found;
    String wanted = attr.ignoreCase() ? attr.value().toLowerCase(Locale.ROOT) : attr.value();
    return switch (attr.operator()) {
      case '=' -> actual.equals(wanted);
      case '!' -> !actual.equals(wanted);
      case '~' -> Words.contains(actual, wanted);
      case '|' -> actual.equals(wanted) || actual.startsWith(wanted + "-");
      case '^' -> !wanted.isEmpty() && actual.startsWith(wanted);
      case '$' -> !wanted.isEmpty() && actual.endsWith(wanted);
      case '*' -> !wanted.isEmpty() && actual.contains(wanted);
      default -> true;
    };
  }
}
