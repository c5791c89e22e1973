package dev.patchwright.cli.files;

import dev.patchwright.core.page.Page;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The one page that a command works on. */
final class SavedPage {
  @Option(
      names = "--page",
      required = true,
      paramLabel = "FILE",
      description = "The page, as it was saved.")
  private Path file = Path.of("");

  @Mixin private PageOrigin origin = new PageOrigin();

  Page load() {
    return origin.page(file);
  }
}
