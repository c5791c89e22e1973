package dev.patchwright.engine.induce.single.search;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Link;
import dev.patchwright.engine.induce.reading.Spaced;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** An element, and how a value is got out of it. */
record Spot(Element element, Take take, Chain chain) {
  private static final int MOST_WRAPPERS = 2;
  private static final int MOST_UNWANTED = 3;

  /** The ways to get the value from the text of an element, and of those that just wrap it. */
  static List<Spot> inText(Element holder, String wanted, Subject subject) {
    List<Spot> spots = new ArrayList<>();
    int length = subject.index().textLength(holder);
    Element element = holder;
    for (int level = 0;
        level <= MOST_WRAPPERS && element != null && !element.nameIs("body");
        level++) {
      if (subject.index().textLength(element) > length + (level == 1 ? 12 : 0)
          && !isLabelled(element, holder)) {
        break;
      }
      spots.addAll(cheapest(element, wanted, subject));
      element = Html.parent(element);
    }
    return spots;
  }

  static Optional<Spot> inAttribute(Element element, String name, String wanted, Subject subject) {
    Take take = new Take.Attribute(name);
    // An address that is absolute here may be relative on the next page.
    boolean link = wanted.startsWith("http") && (name.equals("href") || name.endsWith("src"));
    return link && Link.RESOLVED.apply(take.from(element), subject.page()).equals(wanted)
        ? Optional.of(new Spot(element, take, Chain.of(Link.RESOLVED)))
        : fit(element, take, wanted, subject);
  }

  double cost() {
    return take.cost() + chain.cost();
  }

  /** As in {@code <li><b>Serves:</b> <span>4</span></li>}, where only the parent has a label. */
  private static boolean isLabelled(Element element, Element holder) {
    return element.equals(holder.parent()) && element.ownText().endsWith(":");
  }

  private static List<Spot> cheapest(Element element, String wanted, Subject subject) {
    if (subject.scope().take(Take.TEXT, element).equals(wanted)) {
      return List.of(new Spot(element, Take.TEXT, Chain.NONE));
    }
    return takes(element, wanted, subject).stream()
        .distinct()
        .flatMap(take -> fit(element, take, wanted, subject).stream())
        .sorted(comparingDouble(Spot::cost))
        .limit(2)
        .toList();
  }

  private static List<Take> takes(Element element, String wanted, Subject subject) {
    List<Take> takes = new ArrayList<>(List.of(Take.TEXT));
    if (element.childrenSize() == 0) {
      return takes;
    }
    if (element.children().stream().anyMatch(child -> child.nameIs("br"))) {
      // Without its breaks the text runs together, and a pattern would take a neighbour for a
      // label.
      takes.set(0, Take.LINES);
    }
    takes.add(Take.OWN_TEXT);
    if (Fits.isAbout(subject.index().text(element), wanted)) {
      takes.add(Take.LINES);
      takes.addAll(Spaced.KINDS);
      List<Selector> unwanted = unwanted(element, wanted, subject);
      unwanted.forEach(selector -> takes.add(new Take.Without(selector)));
      if (unwanted.size() > 1) {
        double cost = unwanted.stream().mapToDouble(Selector::cost).sum();
        takes.add(new Take.Without(Selector.anyOf(unwanted, cost)));
      }
    }
    return takes;
  }

  /** The parts whose text is not in the value: step numbers, badges, scripts. */
  private static List<Selector> unwanted(Element element, String wanted, Subject subject) {
    List<Selector> selectors = new ArrayList<>();
    Element skipped = null;
    for (Element part : subject.index().subtree(element)) {
      if (part.equals(element) || (skipped != null && subject.index().contains(skipped, part))) {
        continue;
      }
      String text = subject.scope().take(Take.TEXT, part);
      boolean counter =
          text.length() <= 3
              && !wanted.startsWith(text)
              && subject.index().text(element).startsWith(text);
      if (!text.isEmpty() && (counter || (!wanted.contains(text) && !text.contains(wanted)))) {
        skipped = part;
        selectors.add(Traits.of(part).getFirst());
      }
    }
    return selectors.stream().distinct().limit(MOST_UNWANTED).toList();
  }

  private static Optional<Spot> fit(Element element, Take take, String wanted, Subject subject) {
    String raw = subject.scope().take(take, element);
    return Fits.isAbout(raw, wanted) || take instanceof Take.Attribute
        ? Fits.chain(List.of(raw), List.of(wanted), subject.page())
            .map(chain -> new Spot(element, take, chain))
        : Optional.empty();
  }
}
