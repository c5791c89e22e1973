package dev.patchwright.sandbox.cell;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Trace;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Made-up work that loads and compiles the code which real jobs need. */
public final class Rehearsal {
  private static final int ROWS = 16;
  private static final String PARSER =
      """
      function parse($, page) {
        const state = JSON.parse($('script[type="application/json"]').text());
        return $('ul > li.item').toArray().map((element) => {
          const item = $(element);
          const text = (selector) => item.find(selector).first().text().replace(/\\s+/g, ' ').trim();
          return {
            title: text('h2 a') || null,
            link: new URL(item.find('a[href]').attr('href'), page.url).href,
            price: Number(text('p:nth-of-type(1)').match(/[\\d.]+/)[0]),
            day: new Date(item.children('time').attr('datetime')).toISOString().slice(0, 10),
            tags: item.find('.tag').map((_, tag) => $(tag).text()).get(),
            open: state.open,
          };
        });
      }
      """;
  private static final String ITEM =
      """
      <li class="item" data-id="#"><h2><a href="/items/#?a=1&amp;b">Item #</a></h2><p>From #.50</p>
      <time datetime="2026-01-02">Today</time> <span class="tag">a</span> <span class="tag">b</span>
      """;

  private Rehearsal() {}

  /** Pages and parsers keep changing, as in a repair, so that reading them is rehearsed too. */
  public static Job job(int round) {
    return job(round, ROWS);
  }

  static Job job(int round, int rows) {
    String html =
        "<!doctype html><script type='application/json'>{\"open\":true}</script><ul>"
            + ITEM.replace("#", String.valueOf(round)).repeat(rows);
    return new Job(
        new Parser(PARSER + "// " + round / 2),
        Page.of("https://example.org/", Instant.EPOCH, html),
        round % 2 == 0,
        round);
  }

  /** Sends a job and a run nowhere, which prepares the JSON mapper for both. */
  static void wire() {
    try {
      ByteArrayOutputStream sent = new ByteArrayOutputStream();
      new Wire(InputStream.nullInputStream(), sent).send(job(0, 0));
      Wire wire =
          new Wire(new ByteArrayInputStream(sent.toByteArray()), OutputStream.nullOutputStream());
      wire.receiveJob();
      wire.reply(new Run.Completed(List.of(new Row(Map.of("a", Value.of("b")))), Trace.EMPTY));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
