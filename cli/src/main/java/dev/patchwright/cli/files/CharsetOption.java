package dev.patchwright.cli.files;

import dev.patchwright.core.page.Page;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The encoding of a page that does not name its own. */
public class CharsetOption {
  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description =
          "The page's encoding, such as windows-1252. Default: the one that it names, or UTF-8.")
  private @Nullable String name;

  public @Nullable String charset() {
    return name == null ? null : Page.checkCharset(name);
  }
}
