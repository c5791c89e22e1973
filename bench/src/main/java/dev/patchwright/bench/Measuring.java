package dev.patchwright.bench;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import dev.patchwright.bench.input.NotInstalled;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.loops.Loops;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Report;
import dev.patchwright.bench.server.ActionTimes;
import dev.patchwright.bench.server.ApplyTimes;
import dev.patchwright.bench.server.BackupTimes;
import dev.patchwright.bench.server.BrowserTimes;
import dev.patchwright.bench.server.CheckTimes;
import dev.patchwright.bench.server.CrawlTimes;
import dev.patchwright.bench.server.OutsideJobTimes;
import dev.patchwright.bench.server.PageTimes;
import dev.patchwright.bench.server.RepairTimes;
import dev.patchwright.bench.server.Starting;
import dev.patchwright.bench.server.Up;
import dev.patchwright.bench.server.Watch;
import dev.patchwright.bench.server.WebhookTimes;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;

/** Runs parts in turn, on one server for as long as they can share it. */
final class Measuring implements AutoCloseable {
  private final Occasion occasion;
  private final List<Figure> figures = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<String> failures = new ArrayList<>();
  private @Nullable Up up;

  Measuring(Occasion occasion) {
    this.occasion = occasion;
  }

  void run(Set<Part> parts) {
    for (Part part : parts) {
      Stopwatch watch = Stopwatch.createStarted();
      System.err.print("Measuring " + part + "...");
      try {
        figures.addAll(measure(part));
      } catch (NotInstalled e) {
        skipped.add(part + ": " + e.getMessage());
      } catch (IOException | InterruptedException | RunnerException | RuntimeException e) {
        Throwable cause = Throwables.getRootCause(e);
        failures.add(
            part + ": " + (cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause));
      }
      System.err.printf(" %d s%n", watch.elapsed().toSeconds());
    }
  }

  Report report(String machine) {
    return new Report(machine, figures, skipped, failures);
  }

  private List<Figure> measure(Part part)
      throws IOException, InterruptedException, RunnerException {
    if (!part.sharesServer()) {
      close();
    }
    return switch (part) {
      case START -> Starting.measure(occasion);
      case REPAIRS -> RepairTimes.measure(occasion, server());
      case CHECKS -> CheckTimes.measure(occasion, server());
      case ACTIONS -> ActionTimes.measure(occasion, server());
      case OUTSIDE -> OutsideJobTimes.measure(occasion, server());
      case CRAWL -> CrawlTimes.measure(occasion, server());
      case APPLY -> ApplyTimes.measure(occasion, server());
      case SCHEDULE ->
          new Watch(occasion.size(20, 2), Duration.ofSeconds(5), Duration.ofSeconds(12))
              .measure(server());
      case BACKUP -> BackupTimes.measure(occasion, server());
      case PAGES -> PageTimes.measure(occasion, server());
      case BROWSER -> BrowserTimes.measure(occasion, server());
      case WEBHOOK -> WebhookTimes.measure(occasion);
      case FIRESTORE -> onFirestore();
      case FLEET ->
          new Watch(occasion.wholeFleet(), Duration.ofMinutes(5), occasion.fleetRuns())
              .measure(server());
      case COMMANDS -> OneShots.measure(occasion);
      case SANDBOX -> new Loops(occasion).sandbox();
      case FINDING -> new Loops(occasion).finding();
      case SCALE -> new Loops(occasion).scale();
    };
  }

  /** The targets are for SQLite, whose figure is the peer where this run has it. */
  private List<Figure> onFirestore() throws IOException, InterruptedException, RunnerException {
    Map<String, Figure> onSqlite =
        figures.stream().collect(toMap(Figure::what, figure -> figure, (first, _) -> first));
    List<Figure> measured = new ArrayList<>();
    try (Measuring again = new Measuring(occasion.onEmulator())) {
      for (Part part : Part.STORE_MATTERS) {
        for (Figure figure : again.measure(part)) {
          Figure own =
              Figure.of("On Firestore's emulator: " + figure.what(), figure.value(), figure.unit());
          Figure peer = onSqlite.get(figure.what());
          measured.add(peer == null ? own : own.beside("SQLite", peer.value()));
        }
      }
    }
    return measured;
  }

  private Up server() throws IOException, InterruptedException {
    if (up == null) {
      up = Up.atRest(occasion, Map.of());
    }
    return up;
  }

  @Override
  public void close() {
    if (up != null) {
      up.close();
      up = null;
    }
  }
}
