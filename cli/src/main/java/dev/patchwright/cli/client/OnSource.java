package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Terminal;
import picocli.CommandLine.Parameters;

/** A command on one source. */
abstract class OnSource extends ClientCommand {
  @Parameters(index = "0", paramLabel = "SOURCE", description = "The source's name.")
  private String name = "";

  abstract int act(String source, ApiClient api, Terminal terminal);

  @Override
  protected final int run(ApiClient api, Terminal terminal) {
    return act(name, api, terminal);
  }
}
