package dev.patchwright.engine.induce.field;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Streams;
import dev.patchwright.engine.induce.reading.Column;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.Inlays;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * Labels such as "Featured" that no known row has. A reading must give what it would give without
 * them.
 */
final class Badges {
  private static final int MOST_ELEMENTS = 100;
  private static final int MOST_ROWS = 24;
  private static final int LONGEST = 24;
  private static final int MOST_KINDS = 4;
  private static final Pattern WORDING = Pattern.compile("(?=.*\\p{L}{2})\\D+");
  private static final Set<String> TAGS =
      Set.of("span", "div", "p", "a", "b", "strong", "em", "i", "small", "sup", "font", "label");

  private final Set<String> knownValues;
  private final Set<String> knownClasses = new HashSet<>();
  private final Multiset<List<String>> inEveryKnownRow = HashMultiset.create();
  private final Map<Element, List<Element>> byRow = new HashMap<>();
  private final Map<Element, Element> bareCopies = new HashMap<>();
  private final Supplier<Multiset<String>> strangers;

  Badges(List<Known> known, List<Scope> others) {
    knownValues = known.stream().map(Known::wanted).collect(toSet());
    for (int i = 0; i < known.size() && !others.isEmpty(); i++) {
      List<Element> parts = parts(known.get(i).row());
      parts.forEach(part -> knownClasses.add(part.className()));
      if (i == 0) {
        inEveryKnownRow.addAll(kinds(parts));
      } else if (i < MOST_ROWS) {
        Multisets.retainOccurrences(inEveryKnownRow, kinds(parts));
      }
    }
    List.copyOf(knownClasses)
        .forEach(names -> knownClasses.addAll(List.of(names.split("\\s+", -1))));
    strangers =
        Suppliers.memoize(() ->
            HashMultiset.create(
                others.stream()
                    .flatMap(row -> parts(row).stream())
                    .filter(this::isStranger)
                    .map(Badges::look)
                    .toList()));
  }

  /** Whether the source gives something else in the row once its badges are gone. */
  boolean mislead(Nodes nodes, Scope row) {
    List<Element> badges = in(row);
    List<Element> found = badges.isEmpty() ? List.of() : nodes.elements(row);
    if (found.isEmpty()) {
      return false;
    }
    Element first = found.getFirst();
    String bare = "";
    if (badges.stream().anyMatch(badge -> badge.parents().contains(first))) {
      bare = row.take(nodes.take(), without(first, badges));
    } else if (nodes.path().stream().allMatch(Badges::staysInside)) {
      bare = nodes.read(row.at(without(row.element(), badges))).getFirst();
    }
    return !bare.isEmpty() && !bare.equals(row.take(nodes.take(), first));
  }

  /** The same source, with the badges cut out of its text or passed over. */
  Stream<Source> avoiding(Nodes nodes, List<Scope> rows) {
    List<Selector> kinds =
        rows.stream()
            .filter(row -> mislead(nodes, row))
            .flatMap(row -> in(row).stream())
            .map(Badges::kindOf)
            .distinct()
            .limit(MOST_KINDS)
            .toList();
    if (kinds.isEmpty()) {
      return Stream.empty();
    }
    Selector any = Selector.anyOf(kinds, kinds.getFirst().cost());
    List<Hop> path = new ArrayList<>(nodes.path());
    if (!path.isEmpty() && path.getLast() instanceof Hop.Find(Selector last)) {
      path.set(path.size() - 1, new Hop.Find(last.and(":not(" + any.css() + ")", 0.3)));
    }
    Take take = nodes.take().equals(Take.TEXT) ? new Take.Without(any) : nodes.take();
    return Stream.of(
        new Nodes(path, nodes.take(), false),
        new Nodes(nodes.path(), take, false),
        new Nodes(path, take, false));
  }

  /** A badge is an extra: "Sold out" in place of the known rows' "In stock" is a value. */
  private List<Element> in(Scope row) {
    return byRow.computeIfAbsent(
        row.element(),
        _ -> {
          List<Element> parts = parts(row);
          List<Element> badges = parts.stream().filter(this::isBadge).toList();
          if (badges.isEmpty()) {
            return badges;
          }
          Set<String> lacking =
              Multisets.difference(
                      inEveryKnownRow,
                      kinds(parts.stream().filter(part -> !badges.contains(part)).toList()))
                  .stream()
                  .map(List::getFirst)
                  .collect(toSet());
          return badges.stream().filter(badge -> !lacking.contains(badge.normalName())).toList();
        });
  }

  private boolean isBadge(Element part) {
    if (!TAGS.contains(part.normalName()) || part.childNodeSize() > 3) {
      return false;
    }
    String text = part.ownText();
    return text.length() <= LONGEST
        && (Inlays.isBadgeWording(text)
            || (isStranger(part)
                && WORDING.matcher(text).matches()
                && (Inlays.hasBadgeClass(part) || strangers.get().count(look(part)) > 1)))
        && !knownValues.contains(text)
        && !(isText(part.previousSibling()) && isText(part.nextSibling()))
        && !Inlays.marksWords(part)
        && part.children().stream().noneMatch(Element::hasText);
  }

  private boolean isStranger(Element part) {
    return !knownClasses.contains(part.className())
        && part.hasAttr("class")
        && Collections.disjoint(part.classNames(), knownClasses);
  }

  private Element without(Element top, List<Element> badges) {
    return bareCopies.computeIfAbsent(
        top,
        _ -> {
          Element copy = top.clone();
          Streams.forEachPair(
              top.getAllElements().stream(),
              copy.getAllElements().stream(),
              (part, twin) -> {
                if (badges.contains(part)) {
                  twin.remove();
                }
              });
          return copy;
        });
  }

  private static boolean staysInside(Hop hop) {
    return hop instanceof Hop.Find
        || hop instanceof Hop.Nth
        || hop instanceof Hop.WithText
        || hop instanceof Hop.WithWords
        || hop instanceof Column;
  }

  private static Selector kindOf(Element badge) {
    return Traits.of(badge).stream()
        .filter(trait -> trait.css().startsWith("."))
        .findFirst()
        .orElse(Traits.tag(badge));
  }

  private static boolean isText(@Nullable Node node) {
    return node instanceof TextNode text && !text.isBlank();
  }

  private static String look(Element part) {
    return part.className() + " " + part.ownText();
  }

  /** Each part counts by its tag, and by its tag and classes. */
  private static Multiset<List<String>> kinds(List<Element> parts) {
    Multiset<List<String>> kinds = HashMultiset.create();
    for (Element part : parts) {
      kinds.add(List.of(part.normalName()));
      kinds.add(List.of(part.normalName(), part.className()));
    }
    return kinds;
  }

  /** An item of JSON has the page for its element, and no parts. */
  private static List<Element> parts(Scope row) {
    return row.element() instanceof Document
        ? List.of()
        : row.element().stream().skip(1).limit(MOST_ELEMENTS).toList();
  }
}
