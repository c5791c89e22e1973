package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** A command against a running server, whose report can also be had as JSON. */
public abstract class ClientCommand implements Callable<Integer> {
  @Mixin private Server server = new Server();
  @Mixin private Reporting reporting = new Reporting();

  /** Returns the exit code. */
  protected abstract int run(ApiClient api, Terminal terminal);

  @Override
  public final Integer call() {
    return run(server.connect(), reporting.terminal());
  }

  protected final int report(Object value, Runnable forPeople) {
    reporting.print(value, forPeople);
    return Exit.DONE;
  }
}
