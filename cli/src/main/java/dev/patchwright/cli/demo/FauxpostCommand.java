package dev.patchwright.cli.demo;

import static java.util.Objects.requireNonNull;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Tier;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "fauxpost", header = "Serve Fauxpost alone, for the worked examples.")
public final class FauxpostCommand implements Callable<Integer> {
  @Option(names = "--port", paramLabel = "N", description = "Default: 8100.")
  private int port = 8100;

  @Option(
      names = "--tier",
      paramLabel = "TIER",
      description = "Serve it broken: ${COMPLETION-CANDIDATES}.")
  private @Nullable Tier tier;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Which redesign of that tier. Default: 1.")
  private long seed = 1;

  @Option(names = "--host", paramLabel = "ADDRESS", description = "Default: 127.0.0.1.")
  private String host = "127.0.0.1";

  @Spec private CommandLine.Model.@Nullable CommandSpec command;

  @Override
  public Integer call() throws InterruptedException {
    try (Fauxpost site = Fauxpost.start(host, port)) {
      site.show(tier == null ? Edition.original() : Edition.broken(tier, seed));
      new Terminal(requireNonNull(command))
          .progress(
              "Fauxpost is at %s. Start `up` with PATCHWRIGHT_ALLOW_HOSTS=%s."
                  .formatted(site.url(), site.hostAndPort()));
      Thread.currentThread().join();
    }
    return Exit.DONE;
  }
}
