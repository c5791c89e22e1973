package dev.patchwright.cli.serve;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The folder of whatever is kept on this machine. */
public final class DataOption {
  public static final Path USUAL = Path.of(".patchwright");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Where everything is kept. Default: .patchwright")
  private Path data = USUAL;

  public Path folder() {
    return data;
  }
}
