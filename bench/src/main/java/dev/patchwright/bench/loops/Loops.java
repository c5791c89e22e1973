package dev.patchwright.bench.loops;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the inner loops under JMH. */
public record Loops(Occasion occasion) {
  public List<Figure> sandbox() throws IOException, RunnerException {
    NodePeer node = new NodePeer(occasion, Boards.large(occasion.seed()).before());
    double ours =
        millis(new Runner(options(SandboxedRun.class, "run", 400, 100).build()).runSingle());
    Figure run = Figure.millis("A sandboxed run, 200 rows in 300 KB", ours);
    return List.of(
        run.beside(
                "warm Node %s with cheerio %s, unsandboxed"
                    .formatted(node.version(), NodePeer.CHEERIO),
                node.inOneProcess(occasion.size(60, 2)).warm().median())
            .aiming(Figure.Bound.TIMES_AS_FAST, 4),
        Figure.millis("The same", ours)
            .beside(
                "a new Node process with `vm`", node.inNewProcesses(occasion.size(5, 1)).median())
            .aiming(Figure.Bound.TIMES_AS_FAST, 30));
  }

  /** The figure is that of the break whose ratio is the median. */
  public List<Figure> finding() throws RunnerException {
    List<String> boards =
        IntStream.range(0, occasion.size(12, 1)).mapToObj(String::valueOf).toList();
    // Other pages than the cases warm the compiler up.
    var _ = bySubject("find", boards, 5);
    List<String> subjects =
        occasion.cases().isEmpty()
            ? boards
            : occasion.cases().stream()
                .map(Path::toString)
                .filter(PatchFinding::needsPatch)
                .toList();
    Map<String, Double> found = bySubject("find", subjects, 1);
    Map<String, Double> parsed = bySubject("parse", subjects, 5);
    List<Figure> figures =
        found.entrySet().stream()
            .map(entry ->
                Figure.millis(
                        "Finding a patch, the median of %d %s"
                            .formatted(
                                found.size(),
                                occasion.cases().isEmpty() ? "Fauxpost breaks" : "cases"),
                        entry.getValue())
                    .beside("jsoup parsing that page", requireNonNull(parsed.get(entry.getKey())))
                    .aiming(Figure.Bound.TIMES_AS_MUCH, 5))
            .sorted(Comparator.comparing(Figure::ratio))
            .toList();
    return List.of(figures.get(figures.size() / 2));
  }

  private Map<String, Double> bySubject(String method, List<String> subjects, int warmUps)
      throws RunnerException {
    return new Runner(
            options(PatchFinding.class, method, warmUps, 2)
                .param("subject", subjects.toArray(String[]::new))
                .build())
        .run().stream()
            .collect(toMap(result -> result.getParams().getParam("subject"), Loops::millis));
  }

  public List<Figure> scale() throws RunnerException {
    List<Figure> figures = new ArrayList<>();
    figures.add(
        Figure.millis("Verifying a patch on 200 rows", millis(upkeep("verify", 200, 5, 5))));
    int many = occasion.size(5_000, 120);
    for (String method : List.of("check", "repair")) {
      RunResult small = upkeep(method, many / 10, 2, 5);

      RunResult large = upkeep(method, many, 1, method.equals("check") ? 5 : 1);
      String peer = many / 10 + " rows";
      figures.add(
          Figure.millis("A %s of %,d rows".formatted(method, many), millis(large))
              .beside(peer, millis(small))
              .aiming(Figure.Bound.TIMES_AS_MUCH, 12));
      figures.add(
          Figure.of("Memory that it allocates", megabytes(large), Figure.Unit.MEGABYTES)
              .beside(peer, megabytes(small))
              .aiming(Figure.Bound.TIMES_AS_MUCH, 12));
    }
    return figures;
  }

  private RunResult upkeep(String method, int rows, int warmUps, int shots) throws RunnerException {
    return new Runner(
            options(Upkeep.class, method, warmUps, shots)
                .param("rows", String.valueOf(rows))
                .addProfiler(GCProfiler.class)
                // So that no shot pays for the garbage of the one before.
                .shouldDoGC(true)
                .build())
        .runSingle();
  }

  /**
   * No forks: a server's compiler sees all this code together too, and warming each anew takes
   * minutes.
   */
  private ChainedOptionsBuilder options(Class<?> type, String method, int warmUps, int shots) {
    return new OptionsBuilder()
        .include(Pattern.quote(type.getName() + "." + method) + "$")
        .param("seed", String.valueOf(occasion.seed()))
        .mode(Mode.SingleShotTime)
        .timeUnit(TimeUnit.MILLISECONDS)
        .warmupIterations(occasion.size(warmUps, 1))
        .measurementIterations(occasion.size(shots, 1))
        .forks(0)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static double millis(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  private static double megabytes(RunResult result) {
    return requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore() / 1e6;
  }
}
