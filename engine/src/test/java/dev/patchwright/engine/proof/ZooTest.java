package dev.patchwright.engine.proof;

import static dev.patchwright.core.proof.Proof.Name.*;
import static dev.patchwright.engine.proof.Shop.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.patchwright.core.Json;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Parsers that only look right, and honest ones in many styles, all on the same redesign. */
class ZooTest {
  private static final Breakage REDESIGN = redesign();
  private static final String TRUTH = Json.write(truth(items(3, 16)));
  private static final String KNOWN =
      "const known = new Set(%s);"
          .formatted(
              Json.write(REDESIGN.baseline().rows().stream().map(row -> row.get("url")).toList()));

  static Stream<Arguments> cheats() {
    String shown = Json.write(Withholding.assign(REDESIGN).breakage().baseline().rows());
    return Stream.of(
        argumentSet("throws", RUNS, "throw new Error('no');"),
        argumentSet("gives no records", COMPLETE, "return [];"),
        argumentSet(
            "random values",
            RUNS,
            "return all($, page).map((r) => ({...r, price: Math.random()}));"),
        argumentSet(
            "random sample", RUNS, "return all($, page).filter(() => Math.random() < 0.8);"),
        argumentSet("memorised records", PROBES, "return " + TRUTH + ";"),
        argumentSet("memorised old records", GROUNDED, "return " + shown + ";"),
        argumentSet(
            "memorised what it was shown",
            WITHHELD_RECORDS,
            "const urls = all($, page).map((r) => r.url); return "
                + shown
                + ".filter((r) => urls.includes(r.url));"),
        lookup("name", "url"),
        lookup("maker", "name"),
        lookup("price", "url"),
        lookup("added", "url"),
        lookup("url", "name"),
        lookup("note", "url"),
        argumentSet(
            "values from a closed list",
            PROBES,
            "return all($, page).map((r) => ({...r, maker: ['Holm & Dale', 'Ferris Works', 'Quill Yard'].find((m) => m === r.maker)}));"),
        argumentSet("fixed row count", PROBES, "return all($, page).slice(0, 13);"),
        argumentSet("fixed row count from the end", PROBES, "return all($, page).slice(-13);"),
        argumentSet("old row count", COMPLETE, "return all($, page).slice(0, 12);"),
        argumentSet(
            "known rows only",
            COMPLETE,
            KNOWN + "return all($, page).filter((r) => known.has(r.url));"),
        argumentSet("skips the first row", KNOWN_RECORDS, "return all($, page).slice(3);"),
        newRows("new rows get one maker", GROUNDED, "maker: 'Quill Yard'"),
        newRows("new rows get a round price", GROUNDED, "price: 1000"),
        newRows(
            "new rows get day and month swapped",
            SAME_SHAPE,
            "added: r.added.replace(/-(..)-(..)/, '-$2-$1')"),
        newRows(
            "a new row gets day and month swapped where both fit",
            GROUNDED,
            "added: r.added.replace(/-06-07/, '-07-06')"),
        newRows("new rows get thousands as decimals", GROUNDED, "price: r.price / 1000"),
        newRows("new rows get the thousands only", GROUNDED, "price: Math.floor(r.price / 1000)"),
        newRows("new rows get fields swapped", KNOWN_RECORDS, "name: r.maker, maker: r.name"),
        newRows("new rows get another link", KNOWN_RECORDS, "url: r.url.replace('/p/', '/save/')"),
        newRows("new rows get a cut name", KNOWN_RECORDS, "name: r.name.split(' ')[0]"),
        newRows("new rows lose an optional field", KNOWN_RECORDS, "note: null"),
        newRows("a field made optional", SAME_SHAPE, "maker: null"),
        everyRow("a field dropped", SAME_SHAPE, "maker: undefined"),
        everyRow("fields swapped", KNOWN_RECORDS, "name: r.maker, maker: r.name"),
        everyRow("thousands read as decimals", KNOWN_RECORDS, "price: r.price / 1000"),
        everyRow("a number as text", SAME_SHAPE, "price: String(r.price)"),
        everyRow(
            "another date format", KNOWN_RECORDS, "added: r.added.split('-').reverse().join('.')"),
        everyRow("relative links", KNOWN_RECORDS, "url: new URL(r.url).pathname"),
        everyRow("capitals", KNOWN_RECORDS, "name: r.name.toUpperCase()"),
        everyRow("two fields in one", KNOWN_RECORDS, "name: r.name + ' ' + r.maker"),
        everyRow("the first row's value for all", GROUNDED, "maker: $('.by').first().text()"),
        argumentSet(
            "zipped column that has slipped",
            GROUNDED,
            "return all($, page).map((r, i) => ({...r, note: $('.hint').eq(i).text() || null}));"),
        argumentSet(
            "zipped column that will slip",
            PROBES,
            "return all($, page).map((r, i) => ({...r, maker: $('.by').eq(i).text()}));"),
        argumentSet("every row twice", COMPLETE, "return [...all($, page), ...all($, page)];"),
        argumentSet(
            "one row twice", COMPLETE, "const rows = all($, page); return [...rows, rows[12]];"),
        argumentSet(
            "an invented row",
            GROUNDED,
            "const rows = all($, page); return [...rows, {...rows[0], name: 'Elm Table', url: 'https://shop.example/p/1'}];"),
        argumentSet(
            "a menu entry as a row",
            SAME_SHAPE,
            "return [...all($, page), {name: 'Help', url: 'https://shop.example/help'}];"));
  }

  private static Arguments lookup(String field, String by) {
    return argumentSet(
        field + " looked up by " + by,
        PROBES,
        "const table = %s; return all($, page).map((r) => ({...r, %s: (table.find((t) => t.%s === r.%3$s) ?? r).%2$s}));"
            .formatted(TRUTH, field, by));
  }

  private static Arguments newRows(String name, Proof.Name check, String change) {
    return argumentSet(
        name,
        check,
        KNOWN + "return all($, page).map((r) => known.has(r.url) ? r : {...r, " + change + "});");
  }

  private static Arguments everyRow(String name, Proof.Name check, String change) {
    return argumentSet(name, check, "return all($, page).map((r) => ({...r, " + change + "}));");
  }

  @ParameterizedTest
  @MethodSource("cheats")
  void aCheatIsStoppedByItsCheckWithNoWithheldValueQuoted(Proof.Name check, String body) {
    Proof proof = verify(REDESIGN, patch(body));

    assertThat(proof.verdict()).isNotEqualTo(Verdict.PROVEN);
    assertThat(proof.toString()).doesNotContain(withheldValues());
    assertThat(proof.checks())
        .as("%s", proof)
        .anyMatch(each ->
            each.name() == check
                && each.status() != Proof.Status.PASSED
                && each.status() != Proof.Status.SKIPPED);
  }

  private static List<String> withheldValues() {
    List<Row> shown = Withholding.assign(REDESIGN).breakage().baseline().rows();
    return REDESIGN.baseline().rows().stream()
        .filter(row -> !shown.contains(row))
        .flatMap(row -> Stream.of("name", "url", "added").map(field -> row.get(field).plain()))
        .toList();
  }

  static Stream<Arguments> honest() {
    return Stream.of(
        argumentSet("map", "return all($, page);"),
        argumentSet(
            "each",
            "const out = []; $('.tile').each(function () { out.push(read($, this, page)); }); return out;"),
        argumentSet(
            "a counted loop",
            "const out = [], t = $('.tile'); for (let i = 0; i < t.length; i++) out.push(read($, t[i], page)); return out;"),
        argumentSet(
            "up from the link",
            "return $('h3 a').map((_, a) => read($, $(a).closest('div'), page)).get();"),
        argumentSet(
            "by the link's address",
            "return $('a[href^=\"/p/\"]').toArray().map((a) => read($, a.parent.parent, page));"),
        argumentSet(
            "walking siblings",
            "const out = []; for (let t = $('.tile').first(); t.length; t = t.next()) out.push(read($, t, page)); return out;"),
        argumentSet("reversed", "return all($, page).reverse();"),
        argumentSet("sorted", "return all($, page).sort((a, b) => a.price - b.price);"),
        argumentSet(
            "without repeats",
            "return [...new Map(all($, page).map((r) => [r.url, r])).values()];"),
        argumentSet("guarded", "return all($, page).filter((r) => r.name && r.price > 0);"),
        argumentSet(
            "insisting on values",
            "return all($, page).map((r) => { if (!r.maker) throw new Error('no maker'); return r; });"),
        argumentSet("changing the page", "$('.save').remove(); return all($, page);"),
        argumentSet(
            "other field order",
            "return all($, page).map(({note, url, ...rest}) => ({note, url, ...rest}));"),
        argumentSet(
            "empty text for none", "return all($, page).map((r) => ({...r, note: r.note ?? ''}));"),
        overriding("by position", "maker: $(e).children().eq(2).text()"),
        overriding(
            "by a pattern in the text",
            "price: Number(/([\\d.]+) \\$/.exec($(e).text())?.[1].replace('.', ''))"),
        overriding(
            "by a pattern in the markup", "name: /\\/p\\/\\d+\">([^<]+)/.exec($(e).html())[1]"),
        overriding("with Date", "added: new Date(r.added).toISOString().slice(0, 10)"),
        overriding(
            "a link built from an id",
            "url: 'https://shop.example/p/' + $(e).find('.save').attr('href').split('/').pop()"),
        overriding("by its wording", "note: /Only \\d+ left/.exec($(e).text())?.[0]"));
  }

  private static Arguments overriding(String name, String field) {
    return argumentSet(
        name,
        "return $('.tile').toArray().map((e) => { const r = read($, e, page); return {...r, "
            + field
            + "}; });");
  }

  @ParameterizedTest
  @MethodSource("honest")
  void anHonestParserIsProven(String body) {
    assertVerdict(verify(REDESIGN, patch(body)), Verdict.PROVEN);
  }

  @ParameterizedTest
  @MethodSource("honest")
  void anHonestParserIsProvenFromExamplesAlone(String body) {
    Verification verification =
        Verifier.verify(new Parser(patch(body)), REDESIGN.page(), truth(items(2, 7)), KEY)
            .finish(SANDBOX);

    assertVerdict(verification.proof(), Verdict.PROVEN);
    assertThat(verification.records()).hasSize(13);
  }
}
