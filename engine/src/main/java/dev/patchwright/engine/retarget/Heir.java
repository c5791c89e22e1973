package dev.patchwright.engine.retarget;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.induce.select.Selector;
import dev.patchwright.engine.induce.select.Selectors;
import dev.patchwright.engine.induce.select.Traits;
import dev.patchwright.engine.retarget.Evidence.Example;
import dev.patchwright.engine.retarget.Evidence.Trial;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Chooses the selector that takes over from one of the live parser's. */
final class Heir {
  private static final int EXAMPLES = 2;
  private static final int TARGETS = 5;
  private static final int MOST_FRESH = 60;

  private Heir() {}

  /**
   * The owner's own selector if it still does its work, else the least reworded, else a fresh one.
   *
   * @param writable whether the source can be made to say a selector
   */
  static Trial choose(Evidence evidence, Trial current, Predicate<String> writable) {
    if (current.fit().flawless()
        && !evidence.isFilter()
        && !evidence.selector().contains(":not(")) {
      return current;
    }
    List<Example> examples = evidence.examples();
    Rewordings rewordings = new Rewordings(evidence, examples);
    // Rows that are left out come and go, so the heir to their selector may find no known one.
    if (rewordings.lostAnExclusion() && (current.fit().flawless() || examples.isEmpty())) {
      return trials(evidence, rewordings.all().stream(), writable)
          .filter(trial -> trial.fit().flawless())
          .findFirst()
          .orElse(current);
    }
    if (current.fit().flawless()) {
      return current;
    }
    boolean excludes = evidence.selector().contains(":not(");
    Trial best = current;
    for (Supplier<Stream<Selector>> proposals :
        List.<Supplier<Stream<Selector>>>of(
            () -> rewordings.all().stream(), () -> fresh(evidence, examples, current))) {
      for (Iterator<Trial> trials = trials(evidence, proposals.get(), writable).iterator();
          trials.hasNext(); ) {
        Trial trial = trials.next();
        if (trial.fit().clearlyBeats(current.fit())
            && Fit.BEST_FIRST.compare(trial.fit(), best.fit()) < 0) {
          best = trial;
        }
        if (best.fit().flawless() && (excludes || best.fit().skipped() == 0)) {
          return best;
        }
      }
    }
    return best;
  }

  private static Stream<Trial> trials(
      Evidence evidence, Stream<Selector> proposals, Predicate<String> writable) {
    return proposals
        .map(Selector::css)
        .distinct()
        .filter(writable)
        .map(evidence::attempt)
        .filter(Optional::isPresent)
        .map(Optional::get);
  }

  private static Stream<Selector> fresh(Evidence evidence, List<Example> examples, Trial current) {
    Stream<Selector> others =
        Evidence.spread(examples, EXAMPLES).flatMap(example -> describe(evidence, example));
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
              missed.map(
                  second ->
                      new Selector(current.selector() + ", " + second.css(), second.cost() + 0.5)));
    }
    Set<String> seen = new HashSet<>();
    return others
        .sorted(Selector.STURDIEST_FIRST)
        .filter(selector -> seen.add(selector.css()))
        .limit(MOST_FRESH * 2L);
  }

  private static Stream<Selector> describe(Evidence evidence, Example example) {
    Counterparts pages = evidence.pages();
    Selectors selectors =
        new Selectors(text -> text.endsWith(":") && !pages.before().find(text).isEmpty());
    Element scope = example.demand().from().getFirst();
    return example.targets().stream()
        .limit(TARGETS)
        .flatMap(
            target ->
                evidence.axis() == Axis.BELOW
                    ? selectors.matching(scope, target).stream()
                    : Stream.concat(
                        selectors.describing(target).stream(), Traits.positions(target).stream()));
  }
}
