package dev.patchwright.cli.files;

import dev.patchwright.core.page.Page;
import java.nio.file.Path;
import java.time.Instant;
import picocli.CommandLine.Option;

/** Where and when a saved page came from. */
final class PageOrigin extends CharsetOption {
  @Option(
      names = "--url",
      required = true,
      paramLabel = "URL",
      description = "The page's address. It resolves links, and is not fetched.")
  private String url = "";

  @Option(
      names = "--fetched-at",
      paramLabel = "INSTANT",
      description =
          "When the page was saved, such as 2027-01-02T09:00:00Z, for dates like \"yesterday\". Default: now.")
  private Instant fetchedAt = Instant.now();

  Page page(Path file) {
    return new Page(Page.checkUrl(url), fetchedAt, InputFiles.page(file), charset());
  }
}
