package dev.patchwright.engine.retarget;

import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.dom.BadSelector;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.Labels;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.retarget.Use.Pick;
import dev.patchwright.engine.retarget.Use.Purpose;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** All that one selector of the live parser did on the baseline page, as a test for its heirs. */
final class SelectorEvidence {
  private static final Pattern CELL = Pattern.compile("(?<![\\w.#-])td(?:$|:(?:nth|first|last)-)");
  private static final Pattern BY_PLACE =
      Pattern.compile("\\btd\\b(?![.\\[#])|:(?:nth|first|last|eq)");
  private static final int CALLS_TRIED = 24;

  /** In elements looked at. On a long page this allows a few dozen attempts, on a usual one all. */
  private static final long MOST_EFFORT = 4_000_000;

  private static final int JUDGING_AN_ELEMENT = 100;

  /**
   * @param moves the picks that are right at another position
   */
  record Trial(String selector, SelectorFit fit, Map<Pick, Integer> moves) {}

  /** An old element, those that could stand in for it, and the call that must find one of them. */
  record Example(Demand demand, Element old, List<Element> targets) {}

  private final Counterparts pages;
  private final Axis axis;
  private final String selector;
  private final List<Demand> demands = new ArrayList<>();
  private final List<Demand> sample;
  private final List<Use> uses;
  private final Scoring scoring;
  private final Map<List<List<Element>>, Trial> tried = new HashMap<>();
  private long effort;

  SelectorEvidence(
      Counterparts pages, Trace.Lookup lookup, List<Use> uses, Set<Element> searchedFrom) {
    this.pages = pages;
    this.axis = Axis.of(lookup.method());
    this.selector = Sites.selectorOf(lookup);
    Css css = axis.compile(selector);
    lookup.hits().stream()
        .map(Trace.Hit::from)
        .distinct()
        .limit(axis.runsAlongSiblings() ? CALLS_TRIED : Integer.MAX_VALUE)
        .forEach(ordinals ->
            demand(ordinals.stream().map(pages.before().elements()::get).toList(), css));
    this.sample = sample();
    this.uses =
        axis.tests()
            ? List.of(new Use(Purpose.PRESENCE, null))
            : uses.isEmpty() ? guessUses(searchedFrom) : uses;
    this.scoring = new Scoring(pages, selector, sample, this.uses);
  }

  Axis axis() {
    return axis;
  }

  String selector() {
    return selector;
  }

  Counterparts pages() {
    return pages;
  }

  List<Demand> calls() {
    return sample;
  }

  Stream<Element> found() {
    return demands.stream().flatMap(demand -> demand.found().stream());
  }

  /** Whether the elements only decide what is left out, so that finding none goes unnoticed. */
  boolean isFilter() {
    return uses.stream().allMatch(use -> use.purpose() == Purpose.PRESENCE);
  }

  boolean isExhausted() {
    return effort > MOST_EFFORT;
  }

  /** Empty where the selector is not valid. */
  Optional<Trial> attempt(String candidate) {
    try {
      Css css = axis.compile(candidate);
      List<List<Element>> got =
          sample.stream().map(demand -> axis.apply(demand.from(), css)).toList();
      Trial same = tried.get(got);
      Trial trial =
          same != null
              ? same
              : axis.tests()
                  ? new Trial(candidate, scoring.sorted(got), Map.of())
                  : scoring.judge(candidate, got);
      tried.put(got, trial);
      effort += same != null ? 0 : got.stream().mapToInt(List::size).sum() * JUDGING_AN_ELEMENT;
      effort +=
          sample.stream()
              .mapToInt(demand -> pages.after().subtree(demand.from().getFirst()).size())
              .sum();
      SelectorFit fit =
          scoring.isFirstOfMany(candidate, got) ? trial.fit.plus(SelectorFit.DOUBT) : trial.fit;
      return Optional.of(new Trial(candidate, fit, trial.moves));
    } catch (BadSelector _) {
      return Optional.empty();
    }
  }

  /**
   * Whether a selector goes by chance where the live one went by a name: it takes the first of
   * several plain tags, or counts cells in a table whose columns have headers.
   */
  boolean isFrail(String candidate) {
    Css css = axis.compile(candidate);
    List<List<Element>> got =
        sample.stream().map(demand -> axis.apply(demand.from(), css)).toList();
    boolean countsCells =
        CELL.matcher(candidate).find()
            && !BY_PLACE.matcher(selector).find()
            && got.stream()
                .flatMap(List::stream)
                .limit(1)
                .anyMatch(cell -> Labels.of(pages.after(), new Slot.Text(cell, "")).isPresent());
    return countsCells
        || (uses.stream().allMatch(use -> use.purpose().reads() && Pick.FIRST.equals(use.pick()))
            && scoring.isFirstOfMany(candidate, got));
  }

  /** Whether a selector finds on the baseline page just what the live one does. */
  boolean readsOldLayout(String candidate, Trace.Lookup lookup) {
    Css live = axis.compile(selector);
    Css other = axis.compile(candidate);
    return Spread.of(lookup.hits(), CALLS_TRIED * 2).stream()
        .map(hit -> hit.from().stream().map(pages.before().elements()::get).toList())
        .allMatch(from -> axis.apply(from, live).equals(axis.apply(from, other)));
  }

  /** Takes a trial as the truth, so that later selectors know where they start. */
  void settle(Trial trial) {
    if (axis.tests()) {
      return;
    }
    Css css = axis.compile(trial.selector);
    for (Demand demand : demands) {
      List<Element> got = axis.apply(demand.from(), css);
      for (Use use : uses) {
        Pick pick =
            use.pick() == null && demand.found().size() == 1 && got.size() == 1
                ? Pick.FIRST
                : use.pick();
        Element old = pick == null ? null : Pick.at(demand.found(), pick.index());
        Element fresh =
            pick == null ? null : Pick.at(got, trial.moves.getOrDefault(pick, pick.index()));
        if (old != null && fresh != null) {
          pages.place(old, fresh);
        } else if (pick == null) {
          demand.pair(got, use.purpose()).forEach(pages::place);
        }
      }
    }
  }

  List<Example> examples() {
    return sample.stream()
        .flatMap(demand ->
            uses.stream()
                .flatMap(use -> taken(demand, use).map(old -> example(demand, old, use.purpose()))))
        .filter(example -> !example.targets.isEmpty())
        .toList();
  }

  private Stream<Element> taken(Demand demand, Use use) {
    return use.pick() == null
        ? demand.shown()
        : Stream.ofNullable(Pick.at(demand.found(), use.pick().index()));
  }

  private Example example(Demand demand, Element old, Purpose purpose) {
    if (axis.tests()) {
      return new Example(demand, old, pages.placed(old).stream().toList());
    }
    List<Element> targets = demand.targets(old, purpose);
    boolean reads = purpose.reads();
    return new Example(
        demand, old, reads ? targets : targets.stream().flatMap(demand::widened).toList());
  }

  /**
   * Calls from all over the list, and one of each kind, since a rare badge breaks a selector too.
   */
  private List<Demand> sample() {
    Set<List<Object>> kinds = new HashSet<>();
    Stream<Demand> ofEachKind =
        demands.stream()
            .filter(demand ->
                kinds.add(
                    List.of(demand.found().isEmpty(), pages.buildOf(demand.from().getFirst()))));
    return Stream.concat(ofEachKind.limit(CALLS_TRIED), Spread.of(demands, CALLS_TRIED).stream())
        .distinct()
        .toList();
  }

  private void demand(List<Element> from, Css css) {
    List<Element> known = from.stream().filter(old -> pages.placed(old).isPresent()).toList();
    // Of a search from many elements, most of which are gone, nothing can be said.
    if (!known.isEmpty()) {
      demands.add(
          new Demand(
              pages,
              axis,
              known,
              axis.apply(known, css),
              known.stream().flatMap(old -> pages.placed(old).stream()).toList()));
    }
  }

  private List<Use> guessUses(Set<Element> searchedFrom) {
    List<Element> found = sample.stream().flatMap(demand -> demand.found().stream()).toList();
    if (found.stream().anyMatch(pages::hasAttributesRead)) {
      return List.of(new Use(Purpose.ATTRIBUTE, null));
    }
    return List.of(
        new Use(
            found.stream().anyMatch(searchedFrom::contains) ? Purpose.CONTEXT : Purpose.PRESENCE,
            null));
  }
}
