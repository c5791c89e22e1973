package dev.patchwright.cli.serve;

import static java.util.Objects.requireNonNull;

import dev.patchwright.cli.process.Foreground;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.cli.warm.WarmUp;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Spec;

@Command(
    name = "up",
    header = "Start Temporal, the workers and the web server, on SQLite.",
    description =
        "It stays in the foreground until it is stopped. The next start on the same folder carries on.")
public final class UpCommand implements Callable<Integer> {
  @Mixin private ServeOptions serve = new ServeOptions();

  @Mixin private DataOption data = new DataOption();

  @Spec private CommandLine.Model.@Nullable CommandSpec command;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, String> environment = System.getenv();
    Stack stack =
        Foreground.start(parts ->
            Stack.start(
                parts,
                data.folder(),
                serve.address(),
                environment,
                Fetchers.polite(environment),
                null));
    Terminal terminal = new Terminal(requireNonNull(command));
    stack.announce(terminal, environment);
    terminal.progress("%nOpen %s".formatted(stack.signInLink("/")));
    WarmUp.server(stack.client(), stack.desk().store().blobs());
    Thread.currentThread().join();
    return Exit.DONE;
  }
}
