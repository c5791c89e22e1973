package dev.patchwright.engine.induce.field;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.engine.induce.convert.Amount;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.convert.Wrap;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries sources and their conversions on a sample of rows, and keeps the best pair. */
final class SourceTrial {
  private static final int CHAINS_PER_SOURCE = 60;

  /** How far behind on the sample a conversion may be, and still win on the other rows. */
  private static final double RUNNER_UP = 6;

  /** The price of an old cut that no known row needs: it wins only by mending other rows. */
  private static final double KEPT_ON = 0.3;

  /** Proposes conversions from a source's texts in the sample's rows. */
  interface Proposer {
    List<Chain> chains(List<List<String>> raws, boolean cutting);
  }

  /** Puts the reading on trial together with those that the field already has. */
  record Company(List<Reading> readings, boolean before) {
    static final Company ALONE = new Company(List.of(), true);

    String combine(String own, String theirs) {
      return before ? (own.isEmpty() ? theirs : own) : (theirs.isEmpty() ? own : theirs);
    }

    List<Reading> with(Reading reading) {
      List<Reading> all = new ArrayList<>(readings);
      all.add(before ? 0 : all.size(), reading);
      return all;
    }
  }

  private record Priced<T>(T item, double loss) {}

  private final Grader grader;
  private final List<Known> sample;
  private final List<Scope> others;
  private final Company company;
  private final Proposer proposer;
  private final Map<Scope, String> theirs = new HashMap<>();
  private final Map<List<List<String>>, List<Priced<Chain>>> chainsByRaws = new HashMap<>();
  private final Map<Source, List<List<String>>> rawsBySource = new HashMap<>();

  private @Nullable Reading best;
  private double bestLoss = Double.MAX_VALUE;

  SourceTrial(
      Grader grader, List<Known> sample, List<Scope> others, Company company, Proposer proposer) {
    this.grader = grader;
    this.sample = sample;
    this.others = others;
    this.company = company;
    this.proposer = proposer;
  }

  Optional<List<Reading>> best(Collection<Source> sources) {
    List<Priced<Source>> cheapestFirst =
        sources.stream()
            .map(source -> new Priced<>(source, grader.cost(source)))
            .sorted(comparingDouble(Priced::loss))
            .toList();
    // Cuts are many, and the best reading without one rules out most of them at little cost.
    for (boolean cutting : List.of(false, true)) {
      chainsByRaws.clear();
      for (Priced<Source> source : cheapestFirst) {
        if (source.loss + (cutting ? 1 : -0.5) < bestLoss && !grader.effort().isSpent()) {
          weigh(source.item, source.loss, cutting);
        }
      }
    }
    return Optional.ofNullable(best).map(company::with);
  }

  private void weigh(Source source, double cost, boolean cutting) {
    List<List<String>> raws =
        rawsBySource.computeIfAbsent(source, _ -> readSample(source, bestLoss - cost));
    if (raws.isEmpty()) {
      return;
    }
    List<Priced<Chain>> chains =
        chainsByRaws.computeIfAbsent(
            raws, _ -> fitting(source, raws, proposer.chains(raws, cutting), bestLoss - cost));
    if (chains.isEmpty() || cost + chains.getFirst().loss >= bestLoss) {
      return;
    }
    double base = cost + Hazards.of(source, grader, sample, others);
    Map<Scope, List<String>> otherRaws = new HashMap<>();
    for (Priced<Chain> chain : chains) {
      Reading reading = new Reading(source, chain.item);
      double limit = bestLoss - base - chain.loss;
      Doubts doubts = new Doubts(grader.profile(), reading);
      for (int i = 0; i < sample.size() && limit > 0; i++) {
        doubts.trust(raws.get(i), found(source, raws.get(i), chain.item, sample.get(i).row()));
      }
      for (int i = 0; i < others.size() && doubts.price() < limit; i++) {
        Scope row = others.get(i);
        List<String> own = otherRaws.computeIfAbsent(row, _ -> read(source, row));
        doubts.add(row, own, found(source, own, chain.item, row));
      }
      if (doubts.price() < limit) {
        bestLoss = base + chain.loss + doubts.price();
        best = reading;
      }
    }
  }

  private List<Priced<Chain>> fitting(
      Source source, List<List<String>> raws, List<Chain> chains, double limit) {
    List<Priced<Chain>> priced = new ArrayList<>();
    double bound = limit;
    for (Chain chain : chains) {
      boolean kept = isKeptOn(chain) && isIdle(chain, raws);
      double loss = kept ? KEPT_ON : grader.cost(chain);
      for (int i = 0; i < sample.size() && loss < bound && !grader.effort().isSpent(); i++) {
        Known known = sample.get(i);
        loss += grader.price(known, found(source, raws.get(i), chain, known.row()));
      }
      if (loss < bound
          && !grader.effort().isSpent()
          && (kept || !isIdle(chain, raws))
          && !bakesIn(source, chain, raws)) {
        loss += sample.isEmpty() ? 0 : grader.truncation(chain, sample.getFirst().row().page());
        priced.add(new Priced<>(chain, loss));
        bound = Math.min(bound, loss + RUNNER_UP);
      }
    }
    return priced.stream().sorted(comparingDouble(Priced::loss)).limit(CHAINS_PER_SOURCE).toList();
  }

  /** Added text is the field's format only if it makes two different values right. */
  private boolean bakesIn(Source source, Chain chain, List<List<String>> raws) {
    return chain.has(Wrap.class)
        && IntStream.range(0, sample.size())
                .filter(i ->
                    Grader.convert(source, raws.get(i), chain, sample.get(i).row().page())
                        .equals(sample.get(i).wanted()))
                .mapToObj(i -> sample.get(i).wanted())
                .distinct()
                .count()
            < 2;
  }

  /** A few confirmed rows may not need a cut that the old page's many rows did. */
  private boolean isKeptOn(Chain chain) {
    return grader.habit().conversions().contains(chain)
        && sample.stream().allMatch(Known::certain)
        && !sample.isEmpty()
        && !grader.shortensAKnownValue(chain, sample.getFirst().row().page());
  }

  /** A conversion that no known row needs could only throw away what the other rows say. */
  private boolean isIdle(Chain chain, List<List<String>> raws) {
    return grader.type() != Field.Type.NUMBER
        && company.readings.isEmpty()
        && !sample.isEmpty()
        && (chain.has(Amount.class) || chain.has(Cut.class))
        && raws.stream()
            .flatMap(List::stream)
            .allMatch(raw -> chain.apply(raw, sample.getFirst().row().page()).equals(raw));
  }

  /** Empty where the source is blank in so many rows that no conversion could save it. */
  private List<List<String>> readSample(Source source, double limit) {
    List<List<String>> raws = new ArrayList<>();
    double loss = 0;
    for (Known known : sample) {
      raws.add(read(source, known.row()));
      if (lengthOf(raws.getLast()) == 0) {
        loss += grader.price(known, found(source, List.of(), Chain.NONE, known.row()));
      }
      if (loss > limit + 1) {
        return List.of();
      }
    }
    return List.copyOf(raws);
  }

  private List<String> read(Source source, Scope row) {
    List<String> raws = source.read(row);
    grader.effort().spend(200 + lengthOf(raws));
    return raws;
  }

  private static int lengthOf(List<String> raws) {
    int length = 0;
    for (String raw : raws) {
      length += raw.length();
    }
    return length;
  }

  private String found(Source source, List<String> raws, Chain chain, Scope row) {
    grader.effort().spend(30 + lengthOf(raws));
    String own = Grader.convert(source, raws, chain, row.page());
    return company.readings.isEmpty()
        ? own
        : company.combine(
            own, theirs.computeIfAbsent(row, _ -> Grader.read(company.readings, row)));
  }
}
