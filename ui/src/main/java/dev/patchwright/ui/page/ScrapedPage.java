package dev.patchwright.ui.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.patchwright.core.blob.Blob;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** Shows somebody else's page, in a frame that runs nothing and loads nothing. */
public final class ScrapedPage {
  /** The policy blocks loads, but not a browser's early connections to hosts that a page names. */
  private static final String REACHING_OUT =
      "script, link, meta, base, iframe, frame, object, embed";

  private static final List<String> ADDRESSES =
      List.of("href", "xlink:href", "action", "ping", "srcset");

  private ScrapedPage() {}

  public static void send(Context call, Blob body, @Nullable String charset) {
    if ("document".equals(call.header("Sec-Fetch-Dest"))) {
      throw new ForbiddenResponse(
          "A scraped page is shown only in its frame. Open it from its repair.");
    }
    Document page = parse(body, charset);
    page.select(REACHING_OUT).remove();
    ADDRESSES.forEach(page.getAllElements()::removeAttr);
    page.select("[src]:not([src^=data:])").removeAttr("src");
    page.outputSettings().prettyPrint(false).charset(UTF_8);
    call.header(Policy.HEADER, Policy.SCRAPED_PAGES)
        .contentType("text/html; charset=utf-8")
        .result(page.outerHtml().getBytes(UTF_8));
  }

  private static Document parse(Blob body, @Nullable String charset) {
    try (InputStream bytes = body.open()) {
      return Jsoup.parse(bytes, charset, "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
