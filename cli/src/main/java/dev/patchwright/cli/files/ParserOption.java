package dev.patchwright.cli.files;

import dev.patchwright.core.sandbox.Parser;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The parser that a command works on. */
final class ParserOption {
  @Option(
      names = "--parser",
      required = true,
      paramLabel = "FILE",
      description = "A JavaScript file that defines parse($, page).")
  private Path file = Path.of("");

  Path file() {
    return file;
  }

  Parser load() {
    return InputFiles.parser(file);
  }
}
