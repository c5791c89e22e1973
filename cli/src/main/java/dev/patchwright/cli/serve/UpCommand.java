package dev.patchwright.cli.serve;

import static java.util.Objects.requireNonNull;

import dev.patchwright.activities.fetch.HttpFetcher;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.fetch.AddressGuard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "up",
    header = "Start Temporal, the workers and the web server, on SQLite.",
    description =
        "It stays in the foreground until it is stopped. The next start on the same folder carries on.")
public final class UpCommand implements Callable<Integer> {
  @Mixin private ServeOptions serve = new ServeOptions();

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Where everything is kept. Default: .patchwright")
  private Path data = Path.of(".patchwright");

  @Spec private CommandLine.Model.@Nullable CommandSpec command;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, String> environment = System.getenv();
    Stack stack =
        Stack.start(
            data,
            serve.address(),
            environment,
            new HttpFetcher(AddressGuard.fromEnvironment(environment)),
            null);
    Runtime.getRuntime().addShutdownHook(new Thread(stack::close));
    Terminal terminal = new Terminal(requireNonNull(command));
    stack.announce(terminal, environment);
    terminal.progress("%nOpen %s".formatted(stack.signInLink("/")));
    Thread.currentThread().join();
    return Exit.DONE;
  }
}
