package dev.patchwright.bench;

import com.google.common.base.Throwables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.patchwright.bench.input.CaseFolder;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.loops.Loops;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Report;
import dev.patchwright.bench.server.ActionTimes;
import dev.patchwright.bench.server.CheckTimes;
import dev.patchwright.bench.server.PageTimes;
import dev.patchwright.bench.server.RepairTimes;
import dev.patchwright.bench.server.Starting;
import dev.patchwright.bench.server.Up;
import dev.patchwright.bench.server.Watch;
import dev.patchwright.cli.Main;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.sandbox.pool.StartupCache;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "patchwright bench",
    header = "Time Patchwright beside its peers, and print a table.",
    sortOptions = false)
public final class BenchCommand implements Callable<Integer> {
  /** In the order in which they run. */
  enum Part {
    START,
    REPAIRS,
    CHECKS,
    ACTIONS,
    SCHEDULE,
    PAGES,
    FLEET,
    COMMANDS,
    SANDBOX,
    FINDING,
    SCALE
  }

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description =
          "Of start, repairs, checks, actions, schedule, pages, commands, sandbox, finding, scale and fleet. Default: all but fleet.")
  private List<Part> only = new ArrayList<>();

  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "Saved breaks to time, besides Fauxpost's.")
  private @Nullable Path cases;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description = "How long the fleet runs. Default: 15.")
  private int minutes = 15;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of Fauxpost's pages. Default: a fresh one.")
  private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  @Option(
      names = "--quick",
      description = "Run each part at its smallest size, only to see that it works.")
  private boolean quick;

  @Option(names = "--json", description = "Print JSON, not Markdown.")
  private boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private @Nullable Up up;

  public static void main(String[] arguments) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
    System.exit(Main.configured(new CommandLine(new BenchCommand())).execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    if (minutes < 1) {
      throw Refusal.badInput(
          "The fleet can't run for %d minutes. Give 1 or more.".formatted(minutes));
    }
    if (cases != null && !Files.isDirectory(cases)) {
      throw Refusal.badInput("%s is no folder. Name one with cases below it.".formatted(cases));
    }
    List<Path> folders = cases == null ? List.of() : CaseFolder.repairable(cases.toAbsolutePath());
    Path root = Path.of(System.getProperty("patchwright.root", "")).toAbsolutePath();
    // Beside the checkout, since the temporary folder may be in memory, where a commit costs
    // nothing.
    Path scratch = Files.createTempDirectory(root.resolve("target"), "bench");
    try {
      Report report =
          run(
              new Occasion(
                  root,
                  scratch,
                  seed,
                  quick ? folders.stream().limit(3).toList() : folders,
                  quick));
      System.out.print(json ? Json.pretty(report) + "\n" : report.markdown());
      return report.failures().isEmpty() ? Exit.DONE : Exit.FAILED;
    } finally {
      stopServer();
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private Report run(Occasion occasion) {
    String machine = machine();
    List<Figure> figures = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    for (Part part :
        only.isEmpty() ? EnumSet.complementOf(EnumSet.of(Part.FLEET)) : EnumSet.copyOf(only)) {
      String name = part.name().toLowerCase(Locale.ROOT);
      long start = System.nanoTime();
      System.err.print("Measuring " + name + "...");
      try {
        figures.addAll(measure(part, occasion));
      } catch (IOException | InterruptedException | RunnerException | RuntimeException e) {
        Throwable cause = Throwables.getRootCause(e);
        failures.add(
            name + ": " + (cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause));
      }
      System.err.printf(" %d s%n", Duration.ofNanos(System.nanoTime() - start).toSeconds());
    }
    return new Report(machine, figures, failures);
  }

  private List<Figure> measure(Part part, Occasion occasion)
      throws IOException, InterruptedException, RunnerException {
    if (part.compareTo(Part.FLEET) >= 0) {
      stopServer();
    }
    return switch (part) {
      case START -> Starting.measure(occasion, server(occasion));
      case REPAIRS -> RepairTimes.measure(occasion, server(occasion));
      case CHECKS -> CheckTimes.measure(occasion, server(occasion));
      case ACTIONS -> ActionTimes.measure(occasion, server(occasion));
      case SCHEDULE ->
          new Watch(occasion.size(20, 2), Duration.ofSeconds(5), Duration.ofSeconds(12))
              .measure(server(occasion));
      case PAGES -> PageTimes.measure(occasion, server(occasion));
      case FLEET ->
          new Watch(occasion.size(1_000, 10), Duration.ofMinutes(5), Duration.ofMinutes(minutes))
              .measure(server(occasion));
      case COMMANDS -> OneShots.measure(occasion);
      case SANDBOX -> new Loops(occasion).sandbox();
      case FINDING -> new Loops(occasion).finding();
      case SCALE -> new Loops(occasion).scale();
    };
  }

  private Up server(Occasion occasion) throws IOException, InterruptedException {
    if (up == null) {
      up = new Up(occasion);
    }
    return up;
  }

  private void stopServer() {
    if (up != null) {
      up.close();
      up = null;
    }
  }

  private String machine() {
    var system = ManagementFactory.getOperatingSystemMXBean();
    boolean warm = StartupCache.SERVER.made().isPresent();
    return String.format(
        Locale.ROOT,
        "%s on %d %s cores with a load of %.1f at the start; Java %s; %s start-up caches; seed %d%s.",
        system.getName(),
        system.getAvailableProcessors(),
        system.getArch(),
        system.getSystemLoadAverage(),
        Runtime.version().feature(),
        warm ? "with" : "without",
        seed,
        quick ? "; smallest sizes" : "");
  }
}
