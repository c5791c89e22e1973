package dev.patchwright.engine.proof;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.engine.induce.Inducer;
import java.net.URL;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A small shop whose list is redesigned, with its owner's parser and the true records. */
final class Shop {
  static final Sandbox SANDBOX = new dev.patchwright.sandbox.cell.Interpreter();
  static final String URL = "https://shop.example/list";
  static final Instant NOW = Instant.parse("2027-03-01T09:30:00Z");
  static final Key KEY = new Key(List.of("url"));

  /** Reads {@link Item#card}. */
  static final String LIVE =
      """
      function parse($, page) {
        return $('.item').toArray().map((e) => {
          const [m, d, y] = $(e).find('.day').text().split('/');
          return {
            name: $(e).find('h2').text(),
            maker: $(e).find('.maker').text(),
            price: Number($(e).find('.price').text().replace(/\\D/g, '')),
            added: `${y}-${m}-${d}`,
            url: new URL($(e).find('a').attr('href'), page.url).href,
            note: $(e).find('.note').text() || null,
          };
        });
      }
      """;

  /**
   * Defines {@code read}, which reads one {@link Item#tile}, and {@code all}, which reads them all.
   */
  static final String READERS =
      """
      function read($, e, page) {
        return {
          name: $(e).find('.t a').text(),
          maker: $(e).find('.by').text(),
          price: Number($(e).find('.cost').text().replace(/\\D/g, '')),
          added: $(e).find('.on').text().split('.').reverse().join('-'),
          url: new URL($(e).find('.t a').attr('href'), page.url).href,
          note: $(e).find('.hint').text() || null,
        };
      }
      function all($, page) {
        return $('main .tile').toArray().map((e) => read($, e, page));
      }
      """;

  private static final List<String> WOODS =
      List.of("Oak", "Birch", "Walnut", "Cedar", "Maple", "Larch", "Rowan");
  private static final List<String> THINGS = List.of("Stool", "Bench", "Ladle", "Crate", "Shelf");
  private static final List<String> MAKERS = List.of("Holm & Dale", "Ferris Works", "Quill Yard");

  record Item(int id, String name, String maker, int price, LocalDate added, String note) {
    static Item of(int n) {
      String name = WOODS.get(n % 7) + " " + THINGS.get(n % 5) + (n < 35 ? "" : " " + (100 + n));
      String note = n % 4 == 1 ? "Only %d left".formatted(2 + n) : "";
      return new Item(
          7000 + 13 * n,
          name,
          MAKERS.get(n % 3),
          1200 + 370 * (n * 7 % 19),
          LocalDate.of(2026, 1, 4).plusDays(11L * n % 9_000),
          note);
    }

    Item edited(String otherName, int otherPrice) {
      return new Item(id, otherName, maker, otherPrice, added, note);
    }

    String card() {
      return String.format(
          Locale.ROOT,
          "<li class=item><a href=/p/%d><h2>%s</h2></a> <p class=maker>%s</p> <b class=price>$%,d</b> <i class=day>%tm/%<td/%<tY</i> %s</li>",
          id,
          name,
          maker,
          price,
          added,
          note.isEmpty() ? "" : "<p class=note>" + note + "</p>");
    }

    String tile() {
      return String.format(
          Locale.GERMANY,
          "<div class=tile><a class=save href=/save/%d>☆</a> <h3 class=t><a href=/p/%<d>%s</a></h3> <span class=by>%s</span> <span class=cost>%,d $</span> <span class=on>%td.%<tm.%<tY</span> %s</div>",
          id,
          name,
          maker,
          price,
          added,
          note.isEmpty() ? "" : "<span class=hint>" + note + "</span>");
    }
  }

  private Shop() {}

  static List<Item> items(int from, int to) {
    return IntStream.range(from, to).mapToObj(Item::of).toList();
  }

  static Page page(String body) {
    return Page.of(
        URL,
        NOW,
        "<!doctype html><title>Shop</title><nav><a href=/>Home</a> <a href=/help>Help</a></nav><main>"
            + body
            + "</main>");
  }

  static Page page(List<Item> items, Function<Item, String> row) {
    return page("<div>" + items.stream().map(row).collect(joining("\n")) + "</div>");
  }

  static Page cards(List<Item> items) {
    return page("<ul>" + items.stream().map(Item::card).collect(joining("\n")) + "</ul>");
  }

  static Page tiles(List<Item> items) {
    return page(items, Item::tile);
  }

  static List<Row> truth(List<Item> items) {
    return run(LIVE, cards(items));
  }

  static List<Row> run(String parser, Page page) {
    return SANDBOX.run(List.of(Job.of(new Parser(parser), page))).getFirst().rows();
  }

  static Breakage breakage(String live, Page before, Page after) {
    return Breakage.of(new Parser(live), new Snapshot(before, run(live, before)), after, KEY);
  }

  /** Twelve cards become tiles; three go, and four are new. */
  static Breakage redesign() {
    return breakage(LIVE, cards(items(0, 12)), tiles(items(3, 16)));
  }

  /** A parser with this body, in which {@link #READERS} can be called. */
  static String patch(String body) {
    return READERS + "function parse($, page) {\n" + body + "\n}";
  }

  static Proof verify(Breakage breakage, String parser) {
    return Verifier.verify(breakage, new Parser(parser)).finish(SANDBOX).proof();
  }

  static Proof.Reach reach(Proof proof, String field) {
    return proof.fields().stream()
        .filter(reach -> reach.field().equals(field))
        .findFirst()
        .orElseThrow();
  }

  static void assertVerdict(Proof proof, Verdict verdict) {
    assertThat(proof.verdict()).as("%s", proof).isEqualTo(verdict);
  }

  static void assertStopped(Proof proof, Verdict verdict, Proof.Name check) {
    assertVerdict(proof, verdict);
    Proof.Status status =
        verdict == Verdict.REFUTED ? Proof.Status.FAILED : Proof.Status.INCONCLUSIVE;
    assertThat(proof.checks())
        .as("%s", proof)
        .anyMatch(each -> each.name() == check && each.status() == status);
  }

  /** The inducer's first patch reads these items, and is proven. */
  static void assertInduced(Breakage breakage, List<Item> items) {
    String patch =
        Inducer.candidates(Withholding.assign(breakage))
            .finish(SANDBOX)
            .getFirst()
            .parser()
            .source();
    assertThat(run(patch, breakage.page())).as(patch).isEqualTo(truth(items));
    assertVerdict(verify(breakage, patch), Verdict.PROVEN);
  }
}
