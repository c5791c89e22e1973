package dev.patchwright.engine.induce.field;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Spaced;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Spread;
import dev.patchwright.engine.select.Traits;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What makes a source risky although it gives the known values. */
final class Hazards {
  private static final double AMBIGUOUS = 1.2;
  private static final double STRUCK_OUT = 12;
  private static final double STRUCK_ELSEWHERE = 4;
  private static final double MISLED = 3;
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

  static double of(Source source, Grader grader, List<Known> known, List<Scope> others) {
    if (!(source instanceof Nodes nodes) || nodes.many() || known.isEmpty()) {
      return 0;
    }
    Profile profile = grader.profile();
    List<Known> rows = Spread.of(known, ROWS);
    double price = readsEmptyLinks(nodes, rows, others) ? EMPTY_LINK : 0;
    price += nodes.take().equals(HREF) && profile.kind() == ValueKind.DATE ? CUT_FROM_ADDRESS : 0;
    price +=
        !nodes.take().equals(HREF) && hasMoreMatchesElsewhere(nodes, rows, others) ? UNSTEADY : 0;
    price += struckParts(nodes, others).isEmpty() ? 0 : STRUCK_ELSEWHERE;
    price += others.stream().anyMatch(misleading(nodes, grader, known)) ? MISLED : 0;
    for (Known row : rows) {
      List<Element> found = nodes.elements(row.row());
      price += found.size() > 1 ? AMBIGUOUS / rows.size() : 0;
      if (!found.isEmpty()
          && !(nodes.take() instanceof Take.Attribute)
          && !(nodes.take() instanceof Take.After)) {
        price +=
            profile.kind() == ValueKind.NUMBER && isOfSeveralTexts(nodes, found.getFirst())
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

  /**
   * The rows in which a badge or a line break, such as no known row has, garbles the source's text.
   */
  static Predicate<Scope> misleading(Source source, Grader grader, List<Known> known) {
    if (!(source instanceof Nodes nodes) || nodes.many()) {
      return _ -> false;
    }
    Predicate<Scope> glued = glued(nodes, grader, known);
    return row -> grader.badges().mislead(nodes, row) || glued.test(row);
  }

  /** The same source, mended for what only rows of unknown value have. */
  static List<Source> avoiding(
      Source source, Grader grader, List<Known> known, List<Scope> others) {
    if (!(source instanceof Nodes nodes) || nodes.many()) {
      return List.of();
    }
    String breaks =
        others.stream()
            .filter(glued(nodes, grader, known))
            .flatMap(row -> lineBreaks(nodes, row))
            .distinct()
            .collect(joining(", "));
    Stream<Take> takes =
        Stream.concat(
            struckParts(nodes, others).stream().map(Take.Without::new),
            breaks.isEmpty() ? Stream.empty() : Stream.of(new Spaced(breaks)));
    return Stream.concat(
            takes.map(take -> new Nodes(nodes.path(), take, false)),
            grader.badges().avoiding(nodes, others))
        .toList();
  }

  private static Predicate<Scope> glued(Nodes nodes, Grader grader, List<Known> known) {
    if (grader.profile().kind() != ValueKind.TEXT || !nodes.take().equals(Take.TEXT)) {
      return _ -> false;
    }
    Supplier<Boolean> unusual =
        Suppliers.memoize(() -> known.stream().noneMatch(row -> runsTogether(nodes, row.row())));
    return row -> runsTogether(nodes, row) && unusual.get();
  }

  private static boolean runsTogether(Nodes nodes, Scope row) {
    String breaks = lineBreaks(nodes, row).distinct().collect(joining(", "));
    if (breaks.isEmpty()) {
      return false;
    }
    Element element = nodes.elements(row).getFirst();
    String text = row.take(Take.TEXT, element);
    String spaced = row.take(new Spaced(breaks), element);
    int at = Strings.commonPrefix(text, spaced).length();
    return at > 0 && at < text.length() && Texts.needsSpace(text, at);
  }

  private static Stream<String> lineBreaks(Nodes nodes, Scope row) {
    List<Element> found = nodes.elements(row);
    return found.isEmpty() || found.getFirst().firstElementChild() == null
        ? Stream.empty()
        : found.getFirst().stream()
            .skip(1)
            .limit(MOST_PARTS)
            .filter(Slots::breaksLine)
            .map(Element::normalName);
  }

  private static List<Selector> struckParts(Nodes nodes, List<Scope> rows) {
    if (!nodes.take().equals(Take.TEXT)) {
      return List.of();
    }
    return rows.stream()
        .flatMap(row ->
            nodes.elements(row).stream()
                .limit(1)
                .flatMap(element ->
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
