package dev.patchwright.bench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.patchwright.bench.input.CaseFolder;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Report;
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
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "patchwright bench",
    header = "Time Patchwright beside its peers, and print a table.",
    sortOptions = false)
public final class BenchCommand implements Callable<Integer> {

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES}. Default: all but fleet.")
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
    Occasion occasion =
        new Occasion(
            root,
            scratch,
            seed,
            quick ? folders.stream().limit(3).toList() : folders,
            Duration.ofMinutes(minutes),
            quick,
            null);
    String machine = machine();
    try (Measuring measuring = new Measuring(occasion)) {
      measuring.run(only.isEmpty() ? Part.USUAL : EnumSet.copyOf(only));
      Report report = measuring.report(machine);
      System.out.print(json ? Json.pretty(report) + "\n" : report.markdown());
      boolean allThatWasAsked = only.isEmpty() || report.skipped().isEmpty();
      return report.failures().isEmpty() && allThatWasAsked ? Exit.DONE : Exit.FAILED;
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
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
