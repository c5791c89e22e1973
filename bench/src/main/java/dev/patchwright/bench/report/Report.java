package dev.patchwright.bench.report;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * All that one run measured.
 *
 * @param machine where and how it ran, as a sentence
 * @param skipped the parts that need what this machine lacks, each with what that is
 * @param failures the parts that gave no figures, each with its cause
 */
public record Report(
    String machine, List<Figure> figures, List<String> skipped, List<String> failures) {
  public String markdown() {
    return machine
        + "\n\n| What | Figure | Peer | Ratio | Target | |\n|---|---|---|---|---|---|\n"
        + figures.stream().map(Report::line).collect(joining())
        + skipped.stream().map("\nSkipped: %s\n"::formatted).collect(joining())
        + failures.stream().map("\nFailed: %s\n"::formatted).collect(joining());
  }

  private static String line(Figure figure) {
    Figure.Peer peer = figure.peer();
    Double ratio = figure.ratio();
    Boolean met = figure.met();
    return "| %s | %s | %s | %s | %s | %s |\n"
        .formatted(
            figure.what(),
            figure.unit().format(figure.value()),
            peer == null ? "" : peer.name() + ": " + figure.unit().format(peer.value()),
            ratio == null ? "" : Figure.number(ratio),
            target(figure),
            met == null ? "" : met ? "met" : "**missed**");
  }

  private static String target(Figure figure) {
    Figure.Target target = figure.target();
    if (target == null) {
      return "";
    }
    return switch (target.bound()) {
      case AT_MOST -> "at most " + figure.unit().format(target.limit());
      case AT_LEAST -> "at least " + figure.unit().format(target.limit());
      case TIMES_AS_FAST -> Figure.number(target.limit()) + " times as fast";
      case TIMES_AS_MUCH -> "at most " + Figure.number(target.limit()) + " times";
    };
  }
}
