package dev.patchwright.dom;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Runs a selector with jQuery's positional filters: what stands before {@code :eq(1)} is found
 * first, the filter picks among those results, and the rest of the selector goes on from there.
 *
 * @param start where the selector's left end must be; null until a filter has narrowed it
 */
record Search(Scope scope, @Nullable Predicate<Element> start) {
  static final int ALL = Integer.MAX_VALUE;

  private static final Pattern INDEX = Pattern.compile("\\s*([+-]?\\d{1,9}).*", Pattern.DOTALL);

  /** What passes among the roots, {@code reach} siblings after them, and all their descendants. */
  static List<Element> under(List<Element> roots, Predicate<Element> test, int reach) {
    List<Element> found = new ArrayList<>();
    for (Element root : outermost(reach > 0 ? withLaterSiblings(roots, reach) : roots)) {
      if (!(root instanceof Document) && test.test(root)) {
        found.add(root);
      }
      addBelow(root, test, found);
    }
    return found;
  }

  /** Without recursion, since a script can build a tree of any depth. */
  static void addBelow(Element root, Predicate<Element> test, List<Element> found) {
    int[] resumeAt = new int[8];
    int depth = 0;
    int next = 0;
    for (Element parent = root; depth > 0 || next < root.childNodeSize(); ) {
      if (next == parent.childNodeSize()) {
        parent = requireNonNull(parent.parent());
        next = resumeAt[--depth];
      } else if (parent.childNode(next++) instanceof Element child) {
        if (test.test(child)) {
          found.add(child);
        }
        resumeAt = depth < resumeAt.length ? resumeAt : Arrays.copyOf(resumeAt, 2 * depth);
        resumeAt[depth++] = next;
        parent = child;
        next = 0;
      }
    }
  }

  /** How many siblings after the scope the selectors can get to: one for {@code + a}. */
  static int reach(List<List<Token>> selectors) {
    int reach = 0;
    for (List<Token> selector : selectors) {
      int first = selector.size() > 1 && selector.getFirst().equals(Token.Pseudo.SCOPE) ? 1 : 0;
      if (selector.get(first).sideways()) {
        reach =
            Math.max(
                reach,
                selector.contains(Token.Combinator.SIBLING)
                    ? ALL
                    : Collections.frequency(selector, Token.Combinator.ADJACENT));
      }
    }
    return reach;
  }

  /**
   * @param descend whether to look below the elements, or only to choose among them
   */
  List<Element> run(List<Token> selector, List<Element> elements, boolean descend) {
    int split = 0;
    while (split < selector.size() && !selector.get(split).positional()) {
      split++;
    }
    List<Element> found =
        split == 0 ? elements : plain(selector.subList(0, split), elements, descend);
    if (split == selector.size()) {
      return found;
    }
    List<Element> picked = pick((Token.Pseudo) selector.get(split), found);
    List<Token> rest = selector.subList(split + 1, selector.size());
    return picked.isEmpty() || rest.isEmpty() ? picked : goOn(rest, picked);
  }

  private List<Element> goOn(List<Token> rest, List<Element> picked) {
    if (!Token.anyCombinator(rest)) {
      return new Search(scope, start == null ? null : Matchers.ANY).run(rest, picked, false);
    }
    // Cheerio lets the later siblings stand in for the picked element, so `li:first + li` is many.
    // It also forgets picked elements that lie within others.
    List<Element> from =
        outermost(rest.getFirst().sideways() ? withLaterSiblings(picked, ALL) : picked);
    return new Search(scope, new HashSet<>(from)::contains).run(rest, from, false);
  }

  private List<Element> plain(List<Token> selector, List<Element> elements, boolean descend) {
    Predicate<Element> test =
        start == null
            ? Matchers.relative(List.of(selector), scope)
            : Matchers.absolute(selector, scope, start);
    return descend || Token.anyCombinator(selector)
        ? under(elements, test, start == null ? reach(List.of(selector)) : 0)
        : elements.stream().filter(test).toList();
  }

  private List<Element> pick(Token.Pseudo filter, List<Element> found) {
    if (filter.name().equals("not")) {
      Set<Element> excluded = new HashSet<>(Css.filter(filter.selectors(), found, scope));
      return found.stream().filter(element -> !excluded.contains(element)).toList();
    }
    IntPredicate wanted = positions(filter, found.size());
    return IntStream.range(0, found.size()).filter(wanted).mapToObj(found::get).toList();
  }

  private static IntPredicate positions(Token.Pseudo filter, int size) {
    Matcher index = INDEX.matcher(requireNonNullElse(filter.argument(), ""));
    boolean given = index.matches();
    int n = given ? Integer.parseInt(index.group(1)) : 0;
    return switch (filter.name()) {
      case "first" -> i -> i == 0;
      case "last" -> i -> i == size - 1;
      case "even" -> i -> i % 2 == 0;
      case "odd" -> i -> i % 2 == 1;
      case "lt" -> i -> given && (n < 0 || i < n);
      case "gt" -> i -> given && i > (n < -1 ? size + n : n);
      default -> i -> given && Math.abs(n) < size && i == (n < 0 ? size + n : n);
    };
  }

  private static List<Element> withLaterSiblings(List<Element> elements, int reach) {
    // With several elements, stopping early would change the order of the results.
    int most = elements.size() == 1 ? reach : ALL;
    Set<Element> all = new LinkedHashSet<>(elements);
    for (Element element : elements) {
      Element at = element.nextElementSibling();
      while (at != null && all.size() <= most && all.add(at)) {
        at = at.nextElementSibling();
      }
    }
    return List.copyOf(all);
  }

  static List<Element> outermost(List<Element> elements) {
    if (areSiblingsInOrder(elements)) {
      return elements;
    }
    Set<Element> all = new LinkedHashSet<>(elements);
    return all.stream().filter(element -> !hasAncestorIn(all, element)).toList();
  }

  private static boolean areSiblingsInOrder(List<Element> elements) {
    for (int i = 1; i < elements.size(); i++) {
      Element before = elements.get(i - 1);
      Element element = elements.get(i);
      if (!element.hasParent()
          || !Objects.equals(element.parent(), before.parent())
          || element.siblingIndex() <= before.siblingIndex()) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasAncestorIn(Set<Element> elements, Element element) {
    Element at = element.parent();
    while (at != null && !elements.contains(at)) {
      at = at.parent();
    }
    return at != null;
  }
}
