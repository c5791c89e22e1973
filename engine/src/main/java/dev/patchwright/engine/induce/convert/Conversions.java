package dev.patchwright.engine.induce.convert;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.induce.script.Js;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Infers how a page's text becomes a field's value. */
public final class Conversions {
  private Conversions() {}

  /**
   * Chains that may turn the raw texts into the wanted ones, cheapest first. Each is suggested by
   * at least one sample, and the caller tries them on all that it knows; a few samples are enough.
   */
  public static List<Chain> propose(List<Sample> samples, Page page) {
    Set<Chain> chains = new LinkedHashSet<>();
    Map<Route, List<Cuts.Span>> spans = new LinkedHashMap<>();
    for (Sample sample : samples) {
      for (Sighting sighting : new Target(sample.wanted(), page).in(sample.raw())) {
        Route route = new Route(sighting.before(), sighting.after());
        if (sighting.whole()) {
          chains.add(route.before.then(route.after));
        }
        if (sighting.cuttable()) {
          spans.computeIfAbsent(route, _ -> new ArrayList<>()).add(sighting.span());
        }
      }
    }
    spans.forEach(
        (route, places) -> {
          if (!places.stream()
              .allMatch(span -> span.end() - span.start() == span.text().length())) {
            Cuts.around(places)
                .forEach(cut -> chains.add(route.before.then(cut).then(route.after)));
          }
        });
    return chains.stream().sorted(comparingDouble(Chain::cost)).toList();
  }

  /** The cheapest chain that fits every sample. */
  public static Optional<Chain> fit(List<Sample> samples, Page page) {
    return propose(samples, page).stream()
        .filter(
            chain ->
                samples.stream()
                    .allMatch(s -> Js.clean(chain.apply(s.raw(), page)).equals(s.wanted())))
        .findFirst();
  }

  /** What is done before and after the cut. */
  private record Route(Chain before, Chain after) {}
}
