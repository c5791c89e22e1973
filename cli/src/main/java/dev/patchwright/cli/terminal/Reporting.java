package dev.patchwright.cli.terminal;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command that prints a report shares. */
public final class Reporting {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(names = "--json", description = "Print the report as JSON.")
  private boolean json;

  public boolean json() {
    return json;
  }

  public Terminal terminal() {
    return new Terminal(requireNonNull(command));
  }

  /** Prints the value with --json, and runs {@code forPeople} without. */
  public void print(Object value, Runnable forPeople) {
    if (json) {
      terminal().json(value);
    } else {
      forPeople.run();
    }
  }
}
