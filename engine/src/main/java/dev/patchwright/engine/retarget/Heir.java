package dev.patchwright.engine.retarget;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.patchwright.dom.BadSelector;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.retarget.SelectorEvidence.Example;
import dev.patchwright.engine.retarget.SelectorEvidence.Trial;
import dev.patchwright.engine.select.ClassNames;
import dev.patchwright.engine.select.RowConditions;
import dev.patchwright.engine.select.RowSelectors;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Selectors;
import dev.patchwright.engine.select.Spread;
import dev.patchwright.engine.select.Traits;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Chooses the selector that takes over from one of the live parser's. */
final class Heir {
  private static final int EXAMPLES = 2;
  private static final int TARGETS = 5;
  private static final double LIKE_NAMES = 0.5;

  /** Three positions in a row, say. Induction has better ways, such as labels and headers. */
  private static final double TOO_FRAIL = 4;

  private static final double STURDY_CONDITION = 2;
  private static final int MOST_FRESH = 120;

  private Heir() {}

  /**
   * The owner's own selector if it still does its work, else the least reworded, else a fresh one.
   *
   * @param writable whether the source can be made to say a selector
   */
  static Trial choose(SelectorEvidence evidence, Trial current, Predicate<String> writable) {
    try {
      return search(evidence, current, writable);
    } catch (BadSelector _) {
      // A part of the selector means nothing on its own, so that it can't be reworded.
      return current;
    }
  }

  /**
   * Whether a selector is the old one with like names, or with any names for elements that stayed
   * put.
   */
  static boolean isRenaming(SelectorEvidence evidence, String selector) {
    List<Part> old = Part.of(evidence.selector());
    List<Part> parts = Part.of(selector);
    if (!Lists.transform(old, Part::kind).equals(Lists.transform(parts, Part::kind))) {
      return false;
    }
    return IntStream.range(0, old.size())
            .allMatch(i -> Similarity.of(old.get(i).text(), parts.get(i).text()) >= LIKE_NAMES)
        || evidence.examples().stream()
            .allMatch(example ->
                example.targets().stream()
                    .map(Axis::tagsUpFrom)
                    .anyMatch(Axis.tagsUpFrom(example.old())::equals));
  }

  private static Trial search(
      SelectorEvidence evidence, Trial current, Predicate<String> writable) {
    if (current.fit().flawless()
        && !evidence.isFilter()
        && !evidence.selector().contains(":not(")) {
      return current;
    }
    List<Example> examples = evidence.examples();
    Rewordings rewordings = new Rewordings(evidence, examples);
    // Rows that are left out come and go, so the heir to their selector may find no known one.
    if (rewordings.lostAnExclusion() && (current.fit().flawless() || examples.isEmpty())) {
      return rewordings.all().stream()
          .map(Selector::css)
          .filter(writable)
          .flatMap(css -> evidence.attempt(css).stream())
          .filter(trial -> trial.fit().flawless())
          .findFirst()
          .orElse(current);
    }
    if (current.fit().flawless()) {
      return current;
    }

    Search search = new Search(evidence, current, writable);
    proposals(evidence, rewordings, examples, current).forEach(search::tryEach);
    search.tryEach(() -> conditions(evidence, examples, search.best, current));
    return search.best;
  }

  /** For a selector that finds the rows, and a header with them. */
  private static List<Selector> conditions(
      SelectorEvidence evidence, List<Example> examples, Trial best, Trial current) {
    if (best.equals(current) || best.fit().flawless() || best.selector().contains(",")) {
      return List.of();
    }
    Css css = evidence.axis().compile(best.selector());
    List<Element> rows =
        examples.stream()
            .flatMap(example -> example.targets().stream().filter(css::is).limit(1))
            .limit(1)
            .toList();
    return rows.isEmpty()
        ? List.of()
        : RowConditions.propose(rows, List.of()).stream()
            .filter(condition ->
                condition.css().startsWith(":has(") && condition.cost() < STURDY_CONDITION)
            .map(condition -> new Selector(best.selector() + condition.css(), condition.cost()))
            .toList();
  }

  private static final class Search {
    private final SelectorEvidence evidence;
    private final Trial current;
    private final Predicate<String> writable;
    private Trial best;

    Search(SelectorEvidence evidence, Trial current, Predicate<String> writable) {
      this.evidence = evidence;
      this.current = current;
      this.writable = writable;
      this.best = current;
    }

    void tryEach(Supplier<List<Selector>> proposals) {
      for (Selector selector : isOver() ? List.<Selector>of() : proposals.get()) {
        if (!isOver() && writable.test(selector.css())) {
          evidence
              .attempt(selector.css())
              .filter(trial ->
                  trial.fit().clearlyBeats(current.fit())
                      && SelectorFit.BEST_FIRST.compare(trial.fit(), best.fit()) < 0)
              .ifPresent(trial -> best = trial);
        }
      }
    }

    /** A selector with an exclusion is meant to leave out new rows. */
    private boolean isOver() {
      return evidence.isExhausted()
          || (best.fit().flawless()
              && (best.fit().doubts() == 0 || evidence.selector().contains(":not(")));
    }
  }

  /** A rewording is the smaller change, but not worth a class that the next build will rename. */
  private static List<Supplier<List<Selector>>> proposals(
      SelectorEvidence evidence, Rewordings rewordings, List<Example> examples, Trial current) {
    Map<Boolean, List<Selector>> reworded =
        rewordings.all().stream()
            .collect(
                Collectors.partitioningBy(
                    selector -> bringsGeneratedName(selector.css(), evidence.selector())));
    Supplier<List<Selector>> fresh =
        Suppliers.memoize(() -> fresh(evidence, examples, current).toList());
    return List.of(
        () -> reworded.getOrDefault(false, List.of()),
        () ->
            fresh.get().stream()
                .filter(selector -> selector.cost() < ClassNames.GENERATED)
                .toList(),
        () -> reworded.getOrDefault(true, List.of()),
        () ->
            fresh.get().stream()
                .filter(selector -> selector.cost() >= ClassNames.GENERATED)
                .toList());
  }

  private static boolean bringsGeneratedName(String selector, String old) {
    return Part.of(selector).stream()
        .anyMatch(part ->
            part.text().startsWith(".")
                && !old.contains(part.text())
                && ClassNames.isGenerated(part.text().substring(1)));
  }

  private static Stream<Selector> fresh(
      SelectorEvidence evidence, List<Example> examples, Trial current) {
    Stream<Selector> others =
        Spread.of(examples, EXAMPLES).stream().flatMap(example -> describe(evidence, example));
    others = Stream.concat(ofRows(evidence, examples), others);
    if (current.fit().right() > 0) {
      // It finds some: the others may be written in a second way.
      Css css = evidence.axis().compile(current.selector());
      Stream<Selector> missed =
          examples.stream()
              .filter(example -> example.targets().stream().noneMatch(css::is))
              .limit(1)
              .flatMap(example -> describe(evidence, example));
      others =
          Stream.concat(
              others,
              missed.map(second ->
                  new Selector(current.selector() + ", " + second.css(), second.cost() + 0.5)));
    }
    // What follows another row leaves out the first one.
    boolean isList = examples.stream().anyMatch(example -> example.demand().found().size() > 1);
    return Selector.ranked(
            others
                .filter(selector -> selector.cost() < TOO_FRAIL)
                .filter(selector -> !isList || !selector.css().contains(" + ")))
        .limit(MOST_FRESH);
  }

  private static Stream<Selector> ofRows(SelectorEvidence evidence, List<Example> examples) {
    if (evidence.axis() != Axis.BELOW || examples.size() < 2 || evidence.calls().size() > 1) {
      return Stream.empty();
    }
    // A row is the widest element that stands for one old row only.
    Multiset<Element> claims =
        HashMultiset.create(
            examples.stream().flatMap(example -> example.targets().stream()).toList());
    List<Element> rows =
        Spread.of(examples, MOST_FRESH).stream()
            .flatMap(example ->
                example.targets().stream()
                    .filter(target -> claims.count(target) == 1)
                    .reduce((_, outer) -> outer)
                    .stream())
            .toList();
    return rows.isEmpty() ? Stream.empty() : RowSelectors.propose(rows).stream();
  }

  private static Stream<Selector> describe(SelectorEvidence evidence, Example example) {
    Counterparts pages = evidence.pages();
    Selectors selectors =
        new Selectors(text -> text.endsWith(":") && !pages.before().find(text).isEmpty());
    Element scope = example.demand().from().getFirst();
    return example.targets().stream()
        .limit(TARGETS)
        .flatMap(target ->
            evidence.axis() == Axis.BELOW
                ? selectors.matching(scope, target).stream()
                : Stream.concat(
                    selectors.describing(target).stream(), Traits.positions(target).stream()));
  }
}
