package dev.patchwright.cli.files;

import com.google.common.base.Utf8;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Html;
import java.nio.file.Path;
import java.time.Instant;
import picocli.CommandLine.Option;

/** Where and when a saved page came from. */
final class PageOrigin {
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

  Page page(Path file, Terminal terminal) {
    Blob body = InputFiles.page(file);
    byte[] bytes = body.toByteArray();
    // Real pages have the odd stray byte, so this is no reason to refuse one.
    if (!Utf8.isWellFormed(bytes) && Html.decode(bytes, null).contains("\uFFFD")) {
      terminal.progress(
          "%s: Some characters are lost, since the page is not UTF-8 and does not name its true encoding. Save it as UTF-8, or correct its <meta charset>."
              .formatted(file));
    }
    return new Page(Page.checkUrl(url), fetchedAt, body, null);
  }
}
