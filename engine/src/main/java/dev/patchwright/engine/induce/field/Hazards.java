package dev.patchwright.engine.induce.field;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Spread;
import dev.patchwright.engine.select.Traits;
import java.util.List;
import org.jsoup.nodes.Element;

/** What makes a source risky although it gives the known values. */
final class Hazards {
  private static final double AMBIGUOUS = 1.2;
  private static final double STRUCK_OUT = 12;
  private static final double STRUCK_ELSEWHERE = 4;
  private static final double WHOLE_ROW = 1.5;

  /** The first number is the right one only until a neighbour has a digit in it. */
  private static final double NUMBER_AMONG_TEXTS = 2.5;

  private static final double EMPTY_LINK = 4;
  private static final int ROWS = 12;

  /** The more elements a text is made of, the more can change around the value in it. */
  private static final double PER_PART = 0.35;

  private static final int FEW_PARTS = 2;
  private static final int MOST_PARTS = 15;
  private static final Css STRUCK = Css.of("s, del, strike");

  private Hazards() {}

  static double of(Source source, Profile profile, List<Known> known, List<Scope> others) {
    if (!(source instanceof Nodes nodes) || nodes.many() || known.isEmpty()) {
      return 0;
    }
    List<Known> rows = Spread.of(known, ROWS);
    double price = readsEmptyLinks(nodes, others) ? EMPTY_LINK : 0;
    price += struckParts(nodes, others).isEmpty() ? 0 : STRUCK_ELSEWHERE;
    for (Known row : rows) {
      List<Element> found = nodes.elements(row.row());
      price += found.size() > 1 ? AMBIGUOUS / rows.size() : 0;
      if (!found.isEmpty()
          && !(nodes.take() instanceof Take.Attribute)
          && !(nodes.take() instanceof Take.After)) {
        price +=
            profile.kind() == Profile.Kind.NUMBER && isOfSeveralTexts(nodes, found.getFirst())
                ? NUMBER_AMONG_TEXTS / rows.size()
                : 0;
        price +=
            nodes.path().isEmpty() && found.getFirst().childrenSize() > 1
                ? WHOLE_ROW / rows.size()
                : 0;
        price +=
            PER_PART
                * Math.max(0, found.getFirst().stream().limit(MOST_PARTS).count() - FEW_PARTS)
                / rows.size();
      }
      if (!row.certain() && !found.isEmpty() && readsStruckText(nodes, found.getFirst())) {
        price += STRUCK_OUT;
      }
    }
    return price;
  }

  /** The same source without what is struck out, where only rows of unknown value have that. */
  static List<Source> avoiding(Source source, List<Scope> others) {
    return source instanceof Nodes nodes && !nodes.many()
        ? struckParts(nodes, others).stream()
            .<Source>map(tag -> new Nodes(nodes.path(), new Take.Without(tag), false))
            .toList()
        : List.of();
  }

  private static List<Selector> struckParts(Nodes nodes, List<Scope> rows) {
    if (!nodes.take().equals(Take.TEXT)) {
      return List.of();
    }
    return rows.stream()
        .flatMap(row -> nodes.elements(row).stream().limit(1))
        .flatMap(
            element -> STRUCK.filter(element.stream().skip(1).limit(MOST_PARTS).toList()).stream())
        .map(Traits::tag)
        .distinct()
        .toList();
  }

  /** A link that nobody can see, before one that they can, is an editor's leftover. */
  private static boolean readsEmptyLinks(Nodes nodes, List<Scope> others) {
    return nodes.take().equals(new Take.Attribute("href"))
        && others.stream()
            .map(nodes::elements)
            .anyMatch(
                found ->
                    found.size() > 1
                        && isUnseen(found.getFirst())
                        && !found.stream().allMatch(Hazards::isUnseen));
  }

  private static boolean isOfSeveralTexts(Nodes nodes, Element element) {
    return !(nodes.take() instanceof Take.OwnText)
        && element.children().stream()
                .map(Take.TEXT::from)
                .filter(text -> !text.isEmpty() && nodes.take().from(element).contains(text))
                .limit(2)
                .count()
            == 2;
  }

  private static boolean isUnseen(Element link) {
    return link.className().isEmpty()
        && Take.TEXT.from(link).isEmpty()
        && link.children().stream().allMatch(child -> child.nameIs("br"));
  }

  /** A value that was right on an earlier page and is now struck out has been replaced. */
  private static boolean readsStruckText(Nodes nodes, Element element) {
    return !(nodes.take() instanceof Take.Attribute)
        && STRUCK.filter(element.stream().limit(MOST_PARTS).toList()).stream()
            .map(Take.TEXT::from)
            .anyMatch(struck -> !struck.isEmpty() && nodes.take().from(element).contains(struck));
  }
}
