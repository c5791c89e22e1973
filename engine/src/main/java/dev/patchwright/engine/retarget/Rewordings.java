package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.induce.select.Selector;
import dev.patchwright.engine.induce.select.Spread;
import dev.patchwright.engine.induce.select.Traits;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.retarget.Evidence.Example;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * The owner's selector with only those parts changed that no longer hold, the least changed first.
 */
final class Rewordings {
  private static final int EXAMPLES = 3;
  private static final int OPTIONS_PER_PART = 8;
  private static final int MOST_REWORDINGS = 120;
  private static final int POSITIONS = 16;
  private static final int NEIGHBOURS = 4;
  private static final int SMALL_SCOPE = 200;
  private static final int LONGEST_LABEL = 40;
  private static final double DROPPING = 2;
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Text for a stretch of the selector. */
  private record Option(int start, int end, String text, double cost) {}

  private record Draft(String text, int done, double cost) {}

  private final Evidence evidence;
  private final Counterparts pages;
  private final String selector;
  private final List<Example> examples;

  Rewordings(Evidence evidence, List<Example> examples) {
    this.evidence = evidence;
    this.pages = evidence.pages();
    this.selector = evidence.selector();
    this.examples = examples;
  }

  List<Selector> all() {
    List<Draft> drafts = List.of(new Draft("", 0, 0));
    for (Part part : Part.of(selector)) {
      List<Option> options = options(part);
      drafts =
          drafts.stream()
              .flatMap(
                  draft ->
                      draft.done > part.start()
                          ? Stream.of(draft)
                          : options.stream().map(option -> extend(draft, option)))
              .sorted(comparingDouble(Draft::cost))
              .limit(MOST_REWORDINGS)
              .toList();
    }
    Stream<Selector> reworded =
        drafts.stream()
            .map(draft -> new Selector(draft.text + selector.substring(draft.done), draft.cost));
    return Stream.concat(reworded, narrowed()).sorted(comparingDouble(Selector::cost)).toList();
  }

  /** Where the selector finds an element that now holds more than the value, as a badge. */
  private Stream<Selector> narrowed() {
    if (evidence.axis() != Axis.BELOW || selector.contains(",")) {
      return Stream.empty();
    }
    Css css = Css.of(selector);
    return Spread.of(examples, EXAMPLES).stream()
        .flatMap(
            example -> {
              List<Element> around = css.select(example.demand().from());
              return example.targets().stream()
                  .filter(target -> Axis.ancestors(target).anyMatch(around::contains))
                  .flatMap(target -> Traits.of(target).stream().limit(EXAMPLES));
            })
        .map(trait -> new Selector(selector + " " + trait.css(), trait.cost() - 0.5));
  }

  /** Whether a class or attribute that leaves elements out has gone from the page altogether. */
  boolean lostAnExclusion() {
    return Part.of(selector).stream().anyMatch(this::isLostExclusion);
  }

  private boolean isLostExclusion(Part part) {
    return part.kind() == Part.Kind.TRAIT
        && (part.negated() || evidence.isFilter())
        && matches(part.text(), pages.after()).isEmpty()
        && !matches(part.text(), pages.before()).isEmpty();
  }

  private Draft extend(Draft draft, Option option) {
    return new Draft(
        draft.text + selector.substring(draft.done, option.start) + option.text,
        option.end,
        draft.cost + option.cost);
  }

  private List<Option> options(Part part) {
    Option keep = option(part, part.text(), 0);
    return switch (part.kind()) {
      case CHILD ->
          List.of(
              keep,
              new Option(
                  part.start(),
                  skipSpace(part.end()),
                  part.startsCompound(selector) ? "" : " ",
                  0.8));
      case POSITION -> Stream.concat(Stream.of(keep), positions(part)).toList();
      case TAG, TRAIT, LABEL -> {
        List<List<Element>> pools = pools(part);
        Css css = Css.of(part.text());
        boolean holds = pools.stream().allMatch(pool -> pool.stream().anyMatch(css::is));
        if (holds && !isLostExclusion(part)) {
          yield List.of(keep);
        }
        List<Option> options =
            Stream.concat(substitutes(part, pools), dropped(part).stream())
                .sorted(comparingDouble(Option::cost))
                .limit(OPTIONS_PER_PART)
                .collect(toCollection(ArrayList::new));
        options.add(option(part, part.text(), 2 * DROPPING));
        yield options;
      }
    };
  }

  private static Option option(Part part, String text, double cost) {
    return new Option(part.start(), part.end(), text, cost);
  }

  private Stream<Option> positions(Part part) {
    String form =
        switch (part.text()) {
          case ":first-child", ":last-child" -> ":nth-child(1)";
          case ":first-of-type", ":last-of-type" -> ":nth-of-type(1)";
          case ":first", ":last" -> ":eq(0)";
          default -> part.text();
        };
    return IntStream.range(0, POSITIONS)
        .mapToObj(
            n ->
                option(
                    part, NUMBER.matcher(form).replaceFirst(String.valueOf(n)), 0.5 + n / 100.0));
  }

  private Optional<Option> dropped(Part part) {
    if (!part.within().isEmpty() || evidence.axis().tests()) {
      return Optional.empty();
    }
    if (!part.startsCompound(selector) || !part.endsCompound(selector)) {
      return Optional.of(
          option(part, "", part.kind() == Part.Kind.TAG ? DROPPING - 0.4 : DROPPING));
    }
    int end = skipSpace(part.end());
    end = selector.startsWith(">", end) ? skipSpace(end + 1) : end;
    return part.subject()
        ? Optional.empty()
        : Optional.of(new Option(part.start(), end, "", DROPPING));
  }

  private int skipSpace(int offset) {
    return selector.startsWith(" ", offset) ? skipSpace(offset + 1) : offset;
  }

  /** For each of a few examples, the elements of the new page that the part might describe. */
  private List<List<Element>> pools(Part part) {
    if (part.negated() || (isLostExclusion(part) && examples.isEmpty())) {
      return excluded(part);
    }
    Css branch = evidence.axis().compile(part.branch().strip().replaceFirst("^[>+~]", ""));
    boolean alone = part.branch().strip().equals(selector.strip());
    List<Example> own =
        examples.stream().filter(example -> alone || branch.is(example.old())).toList();
    if (examples.isEmpty()) {
      // No value is left to go by, so any element of the row may be the one.
      return Spread.of(
              evidence.calls().stream().filter(demand -> !demand.found().isEmpty()).toList(),
              EXAMPLES)
          .stream()
          .map(demand -> pages.after().subtree(demand.from().getFirst()))
          .filter(pool -> pool.size() <= SMALL_SCOPE)
          .toList();
    }
    return Spread.of(own, EXAMPLES).stream()
        .map(
            example ->
                example.targets().stream()
                    .flatMap(target -> described(part, target))
                    .filter(
                        element ->
                            !example.demand().from().contains(element)
                                || evidence.axis() != Axis.BELOW)
                    .distinct()
                    .toList())
        .toList();
  }

  private Stream<Element> described(Part part, Element target) {
    Stream<Element> way = part.subject() ? Stream.of(target) : Axis.ancestors(target);
    if (!part.subject() && CharMatcher.anyOf("+~").matchesAnyOf(selector.substring(part.end()))) {
      way =
          Stream.concat(Stream.of(target), way)
              .flatMap(
                  step ->
                      Stream.iterate(step, Objects::nonNull, Element::previousElementSibling)
                          .limit(NEIGHBOURS));
    }
    boolean inside = part.within().contains("has") || evidence.axis() == Axis.HOLDING;
    return inside
        ? way.limit(NEIGHBOURS)
            .flatMap(outer -> pages.after().subtree(outer).stream().limit(SMALL_SCOPE))
        : way;
  }

  /** What became of the elements that the part left out; where they were replaced, their likes. */
  private List<List<Element>> excluded(Part part) {
    List<Element> olds = matches(part.text(), pages.before());
    if (!isLostExclusion(part)) {
      return List.of();
    }
    Stream<Element> twins =
        olds.stream()
            .limit(EXAMPLES)
            .flatMap(old -> pages.twinOf(old, pages.after().document()).stream());
    Stream<Element> marked =
        Stream.concat(twins, pages.repeatingMarkOf(olds).stream())
            .flatMap(
                found -> Stream.concat(Stream.of(found), Axis.ancestors(found).limit(NEIGHBOURS)));
    Stream<Element> named =
        part.text().startsWith(".")
            ? matches("[class*=%s]".formatted(Css.string(part.text().substring(1))), pages.after())
                .stream()
                .limit(EXAMPLES)
            : Stream.empty();
    return List.of(Stream.concat(marked, named).distinct().toList());
  }

  /** Traits that an element of every pool has. */
  private Stream<Option> substitutes(Part part, List<List<Element>> pools) {
    Set<String> tags = bearerTags(part);
    Map<String, Option> shared = null;
    for (List<Element> pool : pools) {
      Map<String, Option> offered = new LinkedHashMap<>();
      for (Element element : pool) {
        traits(part, element)
            .forEach(
                trait ->
                    offered.merge(
                        trait.css(),
                        option(
                            part,
                            trait.css(),
                            cost(part, trait) + (tags.contains(element.normalName()) ? 0 : 0.4)),
                        BinaryOperator.minBy(comparingDouble(Option::cost))));
      }
      if (shared != null) {
        offered.keySet().retainAll(shared.keySet());
      }
      shared = offered;
    }
    boolean guessing = examples.isEmpty() || part.negated();
    return shared == null
        ? Stream.empty()
        : shared.values().stream()
            .filter(option -> !option.text.equals(part.text()))
            .sorted(comparingDouble(Option::cost))
            .limit(3L * OPTIONS_PER_PART)
            .flatMap(
                option ->
                    isNew(option.text)
                        ? Stream.of(option)
                        : guessing
                            ? Stream.empty()
                            : Stream.of(
                                option(
                                    part,
                                    option.text,
                                    option.cost + (startsWithTag(option.text) ? 0 : 0.6))));
  }

  /** A renamed thing has a name that the old page did not know. */
  private boolean isNew(String trait) {
    return matches(trait, pages.before()).isEmpty();
  }

  private Set<String> bearerTags(Part part) {
    Css css = Css.of(part.text());
    Stream<Element> near =
        evidence
            .found()
            .limit(EXAMPLES)
            .flatMap(old -> Stream.concat(Stream.of(old), Axis.ancestors(old)))
            .filter(css::is);
    Set<String> tags = near.map(Element::normalName).collect(toSet());
    return tags.isEmpty()
        ? matches(part.text(), pages.before()).stream().map(Element::normalName).collect(toSet())
        : tags;
  }

  private Stream<Selector> traits(Part part, Element element) {
    if (part.kind() == Part.Kind.LABEL) {
      String label = pages.after().ownText(element).replaceFirst("(?<=:).*", "");
      return label.isEmpty() || label.length() > LONGEST_LABEL
          ? Stream.empty()
          : Stream.of(new Selector(":contains(" + Css.string(label) + ")", 1));
    }
    // A state is no way to find a thing, but is just what tells the rows that are left out.
    Stream<Selector> states =
        part.negated() || evidence.isFilter()
            ? element.classNames().stream()
                .map(name -> new Selector("." + Css.identifier(name), 1.2))
            : Stream.empty();
    return Stream.concat(Traits.of(element).stream(), states)
        .filter(trait -> part.startsCompound(selector) || !startsWithTag(trait.css()));
  }

  /** A class is best replaced by a class with a like name, and a tag by a tag. */
  private static double cost(Part part, Selector trait) {
    if (part.kind() == Part.Kind.TAG && CharMatcher.anyOf(".#[").matchesNoneOf(trait.css())) {
      return 1;
    }
    boolean sameKind = trait.css().charAt(0) == part.text().charAt(0);
    return trait.cost() + (sameKind ? 0 : 0.5) - 0.6 * Similarity.of(part.text(), trait.css());
  }

  private static boolean startsWithTag(String css) {
    return Character.isLetter(css.charAt(0));
  }

  private static List<Element> matches(String css, IndexedPage page) {
    return Css.select(page.document(), css);
  }
}
