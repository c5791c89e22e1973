package dev.patchwright.engine.induce.convert;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Infers how a page's text becomes a field's value. */
public final class Conversions {
  /** What is worth a try where no sample shows the cut: after a label, and beside a separator. */
  public static final List<Chain> COMMON_CUTS =
      Stream.of(
              "^[^:]{1,30}:\\s*(.+)",
              "^(.+?) [-–|·] ",
              " [-–|·] (.+)",
              "^(.+?),? \\(",
              "^(.+?), ",
              "^.*, (.+)",
              "^\\W+(.+)",
              "(\\d{4,}|\\d+-\\d+)")
          .map(regex -> Chain.of(new Cut.Matching(new Regex(regex), 2.5)))
          .toList();

  private static final int MOST_ROUTES = 3;

  private Conversions() {}

  /**
   * Chains that may turn the raw texts into the wanted ones, cheapest first. Each is suggested by
   * at least one sample, and the caller tries them on all that it knows; a few samples are enough.
   */
  public static List<Chain> propose(List<Sample> samples, Page page) {
    Map<String, Target> targets = new HashMap<>();
    Function<String, Target> target =
        wanted -> targets.computeIfAbsent(wanted, _ -> new Target(wanted, page));
    return cheapestFirst(
        Stream.concat(uncut(samples, target).stream(), cutting(samples, target).stream()));
  }

  /** Those of {@link #propose} that take the whole text. */
  public static List<Chain> uncut(List<Sample> samples, Function<String, Target> target) {
    return cheapestFirst(
        sightings(samples, target)
            .filter(Sighting::whole)
            .map(seen -> seen.before().then(seen.after())));
  }

  /** Those of {@link #propose} that cut the value out. */
  public static List<Chain> cutting(List<Sample> samples, Function<String, Target> target) {
    Map<Route, List<Cuts.Span>> spans =
        sightings(samples, target)
            .filter(Sighting::cuttable)
            .collect(
                groupingBy(
                    seen -> new Route(seen.before(), seen.after()),
                    LinkedHashMap::new,
                    mapping(Sighting::span, toList())));
    spans
        .values()
        .removeIf(places ->
            places.stream().allMatch(span -> span.end() - span.start() == span.text().length()));
    return cheapestFirst(
        spans.entrySet().stream()
            .sorted(comparingDouble(route -> route.getKey().cost() - route.getValue().size()))
            .limit(MOST_ROUTES)
            .flatMap(route -> Cuts.around(route.getValue()).stream().map(route.getKey()::through)));
  }

  private static Stream<Sighting> sightings(List<Sample> samples, Function<String, Target> target) {
    return samples.stream()
        .flatMap(sample -> target.apply(sample.wanted()).in(sample.raw()).stream());
  }

  private static List<Chain> cheapestFirst(Stream<Chain> chains) {
    return chains.distinct().sorted(comparingDouble(Chain::cost)).toList();
  }

  /** The cheapest chain that fits every sample. */
  public static Optional<Chain> fit(List<Sample> samples, Page page) {
    return propose(samples, page).stream()
        .filter(chain ->
            samples.stream().allMatch(s -> Js.clean(chain.apply(s.raw(), page)).equals(s.wanted())))
        .findFirst();
  }

  /** Cuts that pick out a code built like this one, wherever it stands in a text. */
  public static List<Chain> shapedLike(String code) {
    return Cuts.around(List.of(new Cuts.Span(code, 0, code.length()))).stream()
        .filter(cut ->
            cut instanceof Cut.Matching(Regex pattern, _) && !pattern.source().startsWith("^"))
        .map(Chain::of)
        .toList();
  }

  /** What is done before and after the cut. */
  private record Route(Chain before, Chain after) {
    Chain through(Cut cut) {
      return before.then(cut).then(after);
    }

    double cost() {
      return before.cost() + after.cost();
    }
  }
}
