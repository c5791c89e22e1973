package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.engine.retarget.SelectorEvidence.Trial;
import dev.patchwright.engine.retarget.Use.Pick;
import dev.patchwright.engine.select.Traits;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/**
 * Rates what another selector gets on the new page by what the live one was used for.
 *
 * @param sample some calls of the live selector; what a candidate got comes in their order
 */
record Scoring(Counterparts pages, String selector, List<Demand> sample, List<Use> uses) {
  private static final int FURTHEST_PICK = 40;

  /** For a selector that only sorts the elements in hand. */
  SelectorFit sorted(List<List<Element>> got) {
    SelectorFit fit = SelectorFit.NEUTRAL;
    for (int i = 0; i < got.size(); i++) {
      Set<Element> wanted =
          sample.get(i).found().stream()
              .flatMap(old -> pages.placed(old).stream())
              .collect(toSet());
      Set<Element> matched = new HashSet<>(got.get(i));
      fit =
          fit.plus(
              new SelectorFit(
                  Sets.intersection(wanted, matched).size(),
                  Sets.symmetricDifference(wanted, matched).size(),
                  0));
    }
    return fit;
  }

  Trial judge(String candidate, List<List<Element>> got) {
    SelectorFit fit = SelectorFit.NEUTRAL;
    boolean isList = sample.stream().anyMatch(demand -> demand.found().size() > 1);
    Map<Pick, Integer> moves = new LinkedHashMap<>();
    for (Use use : uses) {
      if (use.pick() == null) {
        for (int i = 0; i < got.size(); i++) {
          fit = fit.plus(sample.get(i).fit(got.get(i), use.purpose(), isList));
        }
      }
    }
    for (Pick pick : uses.stream().map(Use::pick).filter(Objects::nonNull).distinct().toList()) {
      int index = bestIndex(pick, got);
      if (index != pick.index()) {
        moves.put(pick, index);
      }
      fit = fit.plus(fitAt(pick, index, got));
    }
    boolean accidental = !candidate.equals(selector) && countsAcrossParents(got, moves);
    return new Trial(candidate, accidental ? SelectorFit.WRONG : fit, moves);
  }

  /** The third cell of a row is a place; the third {@code span} anywhere in it is an accident. */
  private boolean countsAcrossParents(List<List<Element>> got, Map<Pick, Integer> moves) {
    return uses.stream().anyMatch(use -> use.pick() != null && use.pick().written() != null)
        && (!moves.isEmpty() || sample.stream().allMatch(demand -> areSiblings(demand.found())))
        && !got.stream().allMatch(Scoring::areSiblings);
  }

  /**
   * The first of several {@code div}s goes wrong in silence, where even a generated class fails
   * aloud.
   */
  boolean isFirstOfMany(String candidate, List<List<Element>> got) {
    return !candidate.equals(selector)
        && Traits.isPlainTag(candidate.substring(candidate.lastIndexOf(' ') + 1))
        && IntStream.range(0, got.size())
            .anyMatch(i -> got.get(i).size() > Math.max(1, sample.get(i).found().size()));
  }

  private static boolean areSiblings(List<Element> elements) {
    return elements.stream().map(Element::parent).distinct().count() <= 1;
  }

  private int bestIndex(Pick pick, List<List<Element>> got) {
    SelectorFit own = fitAt(pick, pick.index(), got);
    if (pick.written() == null || own.flawless()) {
      return pick.index();
    }
    int widest = Math.min(FURTHEST_PICK, got.stream().mapToInt(List::size).max().orElse(0));
    return IntStream.range(0, widest)
        .boxed()
        .min(comparing(index -> fitAt(pick, index, got), SelectorFit.BEST_FIRST))
        .filter(index -> fitAt(pick, index, got).clearlyBeats(own))
        .orElse(pick.index());
  }

  private SelectorFit fitAt(Pick pick, int index, List<List<Element>> got) {
    SelectorFit fit = SelectorFit.NEUTRAL;
    for (Use use : uses) {
      for (int i = 0; pick.equals(use.pick()) && i < got.size(); i++) {
        Demand demand = sample.get(i);
        fit =
            fit.plus(
                demand.fit(
                    Pick.at(demand.found(), pick.index()),
                    Pick.at(got.get(i), index),
                    use.purpose()));
      }
    }
    return fit;
  }
}
