package dev.patchwright.engine.retarget;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.sandbox.cell.Interpreter;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A list of books in any markup. Between its two pages, three rows leave and three arrive. */
public final class Shop {
  public static final Sandbox SANDBOX = new Interpreter();

  private static final List<String> TITLES =
      List.of(
          "Salt Roads",
          "Night Ferry",
          "Paper Moons",
          "The Long Thaw",
          "Glass Orchard",
          "Ninth Wave",
          "Low Country",
          "Iron Lullaby",
          "Quiet Engines",
          "Amber Hours",
          "Field Notes",
          "Dry Season",
          "Kite Weather");
  private static final List<String> AUTHORS =
      List.of("Okafor", "Lindqvist", "Marchetti", "Haddad", "Tanaka");
  private static final List<String> MONTHS = List.of("January", "February", "March");

  private Shop() {}

  public static Page before(String frame, String row) {
    return page(frame, _ -> row, 0, 10);
  }

  public static Page after(String frame, String row) {
    return page(frame, _ -> row, 3, 13);
  }

  /** The frame holds {@code {rows}}; a row holds {@code {title}}, {@code {price}} and the like. */
  public static Page page(String frame, IntFunction<String> row, int from, int to) {
    String rows =
        IntStream.range(from, to).mapToObj(n -> fill(row.apply(n), n)).collect(joining("\n"));
    String menu =
        "<nav><ul><li><a href='/'>Home</a></li><li><a href='/help'>Help</a></li></ul></nav>";
    return Page.of(
        "https://shop.example/books",
        Instant.parse("2027-01-02T00:00:00Z"),
        menu + frame.replace("{rows}", rows));
  }

  public static List<Row> run(Parser parser, Page page) {
    Run run = SANDBOX.run(List.of(Job.of(parser, page))).getFirst();
    assertThat(run).as(parser.source()).isInstanceOf(Run.Completed.class);
    return run.rows();
  }

  public static Assignment assignment(String source, Page before, Page after, Page... oldLayout) {
    Parser live = new Parser(source);
    Snapshot baseline = new Snapshot(before, run(live, before));
    assertThat(baseline.rows()).isNotEmpty();
    List<Snapshot> old =
        Arrays.stream(oldLayout).map(page -> new Snapshot(page, run(live, page))).toList();
    return new Assignment(
        new Breakage(
            live, after, new Key(List.of("title")), List.of(baseline), List.of(), Set.of(), old),
        List.of());
  }

  private static String fill(String row, int n) {
    return row.replace("{title}", n < TITLES.size() ? TITLES.get(n) : "Volume " + n)
        .replace("{author}", AUTHORS.get(n % AUTHORS.size()))
        .replace("{price}", String.valueOf(11 + n * 7))
        .replace("{id}", String.valueOf(400 + n))
        .replace("{day}", String.valueOf(13 + n % 15))
        .replace("{month}", "0" + (n % 3 + 1))
        .replace("{monthName}", MONTHS.get(n % 3));
  }
}
