package dev.patchwright.browser.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.fetch.Request;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class DownloadsTest extends BrowserFixture {

  @Test
  void aDownloadOutlastsAnErrorPageAndAShortFileAndNeedsNoAttachmentHeader() {
    AtomicInteger asked = new AtomicInteger();
    site.on(
        "/report.pdf",
        exchange -> {
          switch (exchange.getRequestMethod().equals("GET") ? 0 : asked.incrementAndGet()) {
            case 0 ->
                Site.send(
                    exchange, 200, "text/html", "<form method=post><button>report</button></form>");
            case 1 -> Site.send(exchange, 500, "text/html", "<h1>Sorry</h1>");
            case 2 -> Site.send(exchange, 200, "application/pdf", "%PDF-");
            default -> Site.send(exchange, 200, "application/pdf", "%PDF-1.7 whole");
          }
        });

    var browsed =
        browse(
            Request.get(site.url() + "report.pdf"),
            "[{download: 'button', type: 'pdf', min_size: 10}]");

    assertThat(html(browsed)).contains(">report<");
    assertThat(browsed.run().downloads())
        .containsExactly(
            new BrowserRun.SavedFile(1, "report.pdf", 14, Blob.of("%PDF-1.7 whole").hash()));
  }

  @Test
  void aWrongFileIsTriedThreeTimes() {
    site.page("/", "<a href=/file target=_blank>report</a>")
        .on(
            "/file",
            exchange -> Site.send(exchange, 200, "application/pdf", "<!doctype html>Sorry"));

    assertThat(failure(browse("[{download: 'a'}]")))
        .endsWith("The file is a web page. That was the last of 3 tries.");
    assertThat(site.requestsFor("/file")).hasSize(3);
  }

  @Test
  void anEndlessFileIsStoppedAtItsCap() {
    site.page("/", "<a href=/file>report</a>")
        .on(
            "/file",
            exchange -> {
              Site.send(exchange, 200, "application/zip", "PK");
              while (true) {
                exchange.getResponseBody().write(new byte[32 << 10]);
                LockSupport.parkNanos(5_000_000);
              }
            });

    assertThat(failure(browse("[{download: 'a', max_size: '100KB'}]")))
        .contains("max_size of 102400 bytes");
    assertThat(site.requestsFor("/file")).hasSize(1);
  }
}
