package dev.patchwright.cli.demo;

import dev.patchwright.activities.fetch.FetchPolicy;
import dev.patchwright.activities.fetch.HttpFetcher;
import dev.patchwright.activities.fetch.LocalHostTurns;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.cli.files.ScratchFolder;
import dev.patchwright.cli.process.Foreground;
import dev.patchwright.cli.serve.Fetchers;
import dev.patchwright.cli.serve.ServeOptions;
import dev.patchwright.cli.serve.Stack;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.cli.warm.WarmUp;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.core.fetch.HostTurns;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Tier;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    header = "Start everything with Fauxpost, a job board that you can break.",
    description =
        "Open the address that it prints, break the site, watch the repair, and approve it. Nothing is kept afterwards.")
public final class DemoCommand implements Callable<Integer> {
  @Option(
      names = "--yes",
      description = "Break the site, print each stage, approve, check the records, and exit.")
  private boolean yes;

  @Option(
      names = "--patchers",
      paramLabel = "LIST",
      description = "Among retarget, induce and model, in order. Default: all three.")
  private @Nullable String patchers;

  @Option(
      names = "--tier",
      paramLabel = "TIER",
      description = "With --yes, how to break it: ${COMPLETION-CANDIDATES}. Default: SILENT.")
  private Tier tier = Tier.SILENT;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Which redesign of a tier comes first. Default: a random one.")
  private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  @Mixin private ServeOptions serve = new ServeOptions();

  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() throws IOException, InterruptedException {
    ModelSettings models = ModelSettings.from(System.getenv());
    List<Patcher> order =
        patchers == null ? Patcher.CHEAPEST_FIRST : models.require(Patcher.parseAll(patchers));
    Terminal terminal = reporting.terminal();
    Map<String, String> environment = System.getenv();
    Fauxpost site = Fauxpost.start();
    FauxpostDemo demo = new FauxpostDemo(site, seed, models.hasAuthor());
    Stack stack =
        Foreground.start(parts -> {
          ScratchFolder data = ScratchFolder.create();
          parts.onClose(data);
          return Stack.start(
              parts,
              data.path(),
              serve.address(),
              environment,
              turns -> fetcher(site, turns, environment),
              demo);
        });
    demo.watch(stack.desk().sources(), order);
    stack.announce(terminal, environment);
    terminal.progress("Fauxpost     " + site.url());
    if (yes) {
      return new Tour(site, stack.desk(), terminal, reporting.json())
          .run(Edition.broken(tier, seed));
    }
    terminal.progress("%nOpen %s".formatted(stack.signInLink("/demo")));
    WarmUp.server(stack.client(), stack.desk().store().blobs());
    Thread.currentThread().join();
    return Exit.DONE;
  }

  /** Fauxpost is our own, so it may be fetched on loopback and need not be spared. */
  private static Fetcher fetcher(Fauxpost site, HostTurns turns, Map<String, String> environment) {
    AddressGuard guard = AddressGuard.fromEnvironment(environment);
    Fetcher polite = Fetchers.polite(environment).apply(turns);
    Fetcher eager =
        new HttpFetcher(
            guard.alsoAllowing(site.hostAndPort()),
            new LocalHostTurns(),
            FetchPolicy.DEFAULT.withGap(Duration.ZERO),
            environment);
    return request ->
        (request.url().startsWith("http://" + site.hostAndPort() + "/") ? eager : polite)
            .fetch(request);
  }
}
