package dev.patchwright.cli.demo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.patchwright.cli.files.Bench;
import dev.patchwright.cli.files.FileRepair;
import dev.patchwright.cli.files.PatcherOrder;
import dev.patchwright.cli.model.OneShotModels;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.workflows.repair.Journal;
import java.net.URL;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sweep",
    header = "Break Fauxpost many times, repair each break, and score it against the true records.",
    description =
        "It takes every repairable tier in turn, every other round with turnover. It exits with 0 only where all were repaired.")
public final class SweepCommand implements Callable<Integer> {
  private static final String URL = "https://fauxpost.example/";
  private static final int TURNOVER = 4;
  private static final int PROGRESS_EVERY = 100;

  @Option(names = "--count", paramLabel = "N", description = "How many breaks. Default: 1000.")
  private int count = 1000;

  @Option(names = "--seed", paramLabel = "N", description = "The first seed. Default: 1.")
  private long firstSeed = 1;

  @Option(
      names = "--tier",
      split = ",",
      paramLabel = "TIER",
      description = "Only these, among ${COMPLETION-CANDIDATES}.")
  private List<Tier> tiers = Stream.of(Tier.values()).filter(Tier::repairable).toList();

  @Mixin private PatcherOrder patchers = new PatcherOrder();

  @Mixin private Reporting reporting = new Reporting();

  private enum Ending {
    REPAIRED,
    DECLINED,
    MISSED,
    WRONG
  }

  private record Result(Tier tier, long seed, int turnover, Ending ending, String detail) {}

  private record Report(long repaired, int breaks, List<Result> others, Cost cost) {}

  @Override
  public Integer call() {
    Terminal terminal = reporting.terminal();
    List<Patcher> order = patchers.chosen();
    AtomicInteger done = new AtomicInteger();
    List<Result> results;
    Cost cost;
    try (OneShotModels models = new OneShotModels(order, System.getenv());
        Bench bench = Bench.onEveryCore()) {
      results =
          IntStream.range(0, count)
              .parallel()
              .mapToObj(number -> {
                Result result = play(bench, models, edition(number), order);
                int finished = done.incrementAndGet();
                if (finished % PROGRESS_EVERY == 0) {
                  terminal.progress("%d of %d".formatted(finished, count));
                }
                return result;
              })
              .toList();
      cost = models.cost();
    }
    List<Result> others =
        results.stream().filter(result -> result.ending() != Ending.REPAIRED).toList();
    Report report = new Report(results.size() - others.size(), results.size(), others, cost);
    reporting.print(report, () -> print(terminal, results, report));
    return others.isEmpty() ? Exit.DONE : Exit.UNPROVEN;
  }

  private Edition edition(int number) {
    boolean turnsOver = number / tiers.size() % 2 == 1;
    return Edition.broken(tiers.get(number % tiers.size()), firstSeed + number)
        .withTurnover(turnsOver ? TURNOVER : 0);
  }

  private static Result play(
      Bench bench, OneShotModels models, Edition broken, List<Patcher> order) {
    Blobs blobs = new MemoryBlobs();
    Instant now = Instant.now();
    FileRepair.Input input =
        new FileRepair.Input(
            new Parser(Scraper.BOARD.source()),
            Page.of(URL, now, Edition.original().html()),
            Page.of(URL, now, broken.html()),
            List.of(),
            null,
            order);
    FileRepair repair = FileRepair.run(bench, models, blobs, input, Journal.saying(_ -> {}));
    return switch (repair.conclusion()) {
      case null -> result(broken, Ending.MISSED, repair.judgement().reason());
      case Conclusion.Impasse impasse -> result(broken, Ending.DECLINED, impasse.advice());
      case Conclusion.Proposal(Attempt attempt) -> {
        Truth truth = Truth.of(broken, URL, blobs.getRows(attempt.rows()));
        yield result(
            broken,
            truth.whole() ? Ending.REPAIRED : Ending.WRONG,
            truth.whole() ? attempt.patch().author() : truth.sentence());
      }
    };
  }

  private static Result result(Edition broken, Ending ending, String detail) {
    return new Result(
        requireNonNull(broken.tier()), broken.seed(), broken.turnover(), ending, detail);
  }

  private void print(Terminal terminal, List<Result> results, Report report) {
    terminal.table(tiers.stream().map(tier -> List.of(tier.name(), tally(results, tier))).toList());
    for (Result other : report.others()) {
      terminal.line(
          "%s %s, seed %d, turnover %d: %s"
              .formatted(
                  other.ending(), other.tier(), other.seed(), other.turnover(), other.detail()));
    }
    terminal.heading(
        "%d of %d breaks were repaired.".formatted(report.repaired(), report.breaks()));
    OneShotModels.tell(terminal, report.cost());
  }

  private static String tally(List<Result> results, Tier tier) {
    return results.stream()
        .filter(result -> result.tier() == tier)
        .collect(
            groupingBy(
                result ->
                    result.ending() == Ending.REPAIRED
                        ? "by " + result.detail()
                        : result.ending().name(),
                TreeMap::new,
                counting()))
        .entrySet()
        .stream()
        .map(entry -> entry.getValue() + " " + entry.getKey())
        .collect(joining(", "));
  }
}
