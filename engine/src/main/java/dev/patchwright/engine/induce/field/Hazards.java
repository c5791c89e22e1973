package dev.patchwright.engine.induce.field;

import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Spread;
import dev.patchwright.engine.select.Traits;
import java.util.List;
import java.util.function.Predicate;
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

  /** An address keeps a date or a number only until the site moves its files. */
  private static final double CUT_FROM_ADDRESS = 1.5;

  /** The first of several matches is another one in a row that has more of them. */
  private static final double UNSTEADY = 1;

  private static final int ROWS = 12;

  /** The more elements a text is made of, the more can change around the value in it. */
  private static final double PER_PART = 0.35;

  private static final int FEW_PARTS = 2;
  private static final int MOST_PARTS = 15;

  private static final Take HREF = new Take.Attribute("href");

  private Hazards() {}

  static double of(Source source, Profile profile, List<Known> known, List<Scope> others) {
    if (!(source instanceof Nodes nodes) || nodes.many() || known.isEmpty()) {
      return 0;
    }
    List<Known> rows = Spread.of(known, ROWS);
    double price = readsEmptyLinks(nodes, rows, others) ? EMPTY_LINK : 0;
    price +=
        nodes.take().equals(HREF) && profile.kind() == Profile.Kind.DATE ? CUT_FROM_ADDRESS : 0;
    price +=
        !nodes.take().equals(HREF) && hasMoreMatchesElsewhere(nodes, rows, others) ? UNSTEADY : 0;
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
      if (!row.certain()
          && !found.isEmpty()
          && readsStruckText(nodes, row.row(), found.getFirst())) {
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
        .flatMap(
            row ->
                nodes.elements(row).stream()
                    .limit(1)
                    .flatMap(
                        element ->
                            row.struckIn(element).stream().filter(part -> !part.equals(element))))
        .map(struck -> Traits.of(struck).getFirst())
        .distinct()
        .toList();
  }

  private static boolean hasMoreMatchesElsewhere(
      Nodes nodes, List<Known> known, List<Scope> others) {
    int most = known.stream().mapToInt(row -> nodes.elements(row.row()).size()).max().orElse(0);
    return most > 0 && others.stream().anyMatch(row -> nodes.elements(row).size() > most);
  }

  /** A link that nobody can see, in a row with one that they can, is an editor's leftover. */
  private static boolean readsEmptyLinks(Nodes nodes, List<Known> known, List<Scope> others) {
    Predicate<Scope> readsUnseen =
        row -> nodes.elements(row).stream().limit(1).anyMatch(Hazards::isUnseen);
    Predicate<Scope> hasSeen =
        row -> row.element().stream().anyMatch(part -> part.nameIs("a") && !isUnseen(part));
    return nodes.take().equals(HREF)
        && others.stream().anyMatch(readsUnseen.and(hasSeen))
        && !known.stream().map(Known::row).allMatch(readsUnseen);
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
  private static boolean readsStruckText(Nodes nodes, Scope row, Element element) {
    return !(nodes.take() instanceof Take.Attribute)
        && row.struckIn(element).stream()
            .map(Take.TEXT::from)
            .anyMatch(struck -> !struck.isEmpty() && nodes.take().from(element).contains(struck));
  }
}
