package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.retarget.SelectorEvidence.Example;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Spread;
import dev.patchwright.engine.select.Traits;
import java.util.List;
import java.util.Optional;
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

  private static final double DROPPING = 2;
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Text for a stretch of the selector. */
  private record Option(int start, int end, String text, double cost) {}

  private record Draft(String text, int done, double cost) {}

  private final SelectorEvidence evidence;
  private final Substitutes substitutes;
  private final String selector;
  private final List<Example> examples;

  Rewordings(SelectorEvidence evidence, List<Example> examples) {
    this.evidence = evidence;
    this.substitutes = new Substitutes(evidence, examples);
    this.selector = evidence.selector();
    this.examples = examples;
  }

  List<Selector> all() {
    List<Draft> drafts = List.of(new Draft("", 0, 0));
    for (Part part : Part.of(selector)) {
      List<Option> options = options(part);
      drafts =
          drafts.stream()
              .flatMap(draft ->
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
        .flatMap(example -> {
          List<Element> around = css.select(example.demand().from());
          return example.targets().stream()
              .filter(target -> Walks.above(target).anyMatch(around::contains))
              .flatMap(target -> Traits.of(target).stream().limit(EXAMPLES));
        })
        .map(trait -> new Selector(selector + " " + trait.css(), trait.cost() - 0.5));
  }

  /** Whether a class or attribute that leaves elements out has gone from the page altogether. */
  boolean lostAnExclusion() {
    return Part.of(selector).stream().anyMatch(substitutes::isLostExclusion);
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
      case TAG, TRAIT, LABEL -> substitutes.holds(part) ? List.of(keep) : replacements(part);
    };
  }

  private List<Option> replacements(Part part) {
    Stream<Option> others =
        Stream.concat(
                substitutes.of(part).map(trait -> option(part, trait.css(), trait.cost())),
                dropped(part).stream())
            .sorted(comparingDouble(Option::cost))
            .limit(OPTIONS_PER_PART);
    return Stream.concat(others, Stream.of(option(part, part.text(), 2 * DROPPING))).toList();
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
        .mapToObj(n ->
            option(part, NUMBER.matcher(form).replaceFirst(String.valueOf(n)), 0.5 + n / 100.0));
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
}
