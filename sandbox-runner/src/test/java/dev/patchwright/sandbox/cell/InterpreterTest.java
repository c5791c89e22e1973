package dev.patchwright.sandbox.cell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterpreterTest {
  private static final Page PAGE =
      Page.of(
          "https://example.org/jobs/",
          Instant.parse("2026-03-04T05:06:07Z"),
          "<ul><li class=job><a href='1?x=a b'>One</a><li class=job><b>Two</b></ul>");

  private final Interpreter interpreter = new Interpreter();

  @Test
  void readsRecordsInTheOrderOfTheirFields() {
    Run run =
        run(
            """
            function parse($, page) {
              return $('.job').toArray().map((job, i) => ({
                title: $(job).text(),
                link: $(job).find('a').map((_, a) => new URL($(a).attr('href'), page.url).href).get(),
                rank: i + 0.5,
                missing: $(job).attr('id'),
                first: i === 0,
              }));
            }\
            """);

    assertThat(Json.write(completed(run)))
        .isEqualTo(
            """
            [{"title":"One","link":["https://example.org/jobs/1?x=a%20b"],"rank":0.5,"missing":null,"first":true},\
            {"title":"Two","link":[],"rank":1.5,"missing":null,"first":false}]\
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const parse = () => [{ a: 1 }];",
        "async function parse() { return [{ a: await 1 }]; }",
        "export function parse() { return [{ a: 1 }]; }",
        "export default () => [{ a: 1 }];",
        "const read = () => [{ a: 1 }];\nexport { read as parse };",
        "module.exports = () => [{ a: 1 }];",
        "module.exports = { parse: () => [{ a: 1 }] };",
        "exports.parse = () => [{ a: 1 }];"
      })
  void findsTheFunctionInEveryForm(String source) {
    assertThat(Json.write(completed(run(source)))).isEqualTo("[{\"a\":1}]");
  }

  @Test
  void stopsTheClockAtTheFetchTimeInUtc() {
    assertThat(
            value(
                "[Date.now(), new Date().toISOString(), new Date(2020, 0, 1).toISOString(), page.fetchedAt, new Date() instanceof Date]"))
        .isEqualTo(
            "1772600767000\n2026-03-04T05:06:07.000Z\n2020-01-01T00:00:00.000Z\n2026-03-04T05:06:07Z\ntrue");
  }

  @Test
  void drawsRandomNumbersFromTheSeed() {
    Job job = Job.of(new Parser("const parse = () => [{ a: Math.random() }]"), PAGE);

    List<Run> runs = interpreter.run(List.of(job, job, job.withSeed(1)));

    assertThat(completed(runs.get(0)))
        .isEqualTo(runs.get(1).rows())
        .isNotEqualTo(runs.get(2).rows());
  }

  @Test
  void offersNothingOfTheHost() {
    assertThat(
            value(
                "['Java', 'Polyglot', 'Graal', 'load', 'print', 'host', 'arguments', 'Atomics', 'Temporal', 'URL'].filter((name) => name in globalThis)"))
        .isEqualTo("URL");
  }

  @Test
  void leavesNothingForTheNextRun() {
    value(
        "[globalThis.mark = 1, Array.prototype.mark = 1, $.fn.mark = 1, $('li').remove().length]");

    assertThat(value("[typeof mark, typeof [].mark, typeof $.fn.mark, $('li').length]"))
        .isEqualTo("undefined\nundefined\nundefined\n2");
  }

  @Test
  void tracesEachLookupWithItsPlaceAndNodes() {
    Parser parser =
        new Parser(
            """
            function parse($) {
              console.log('rows', { n: 2 });
              return $('.job').toArray().map((job) => ({
                link: $(job)
                  .find('a')
                  .attr('href'),
              }));
            }\
            """);

    Trace trace = interpreter.run(List.of(Job.traced(parser, PAGE))).getFirst().trace();

    assertThat(trace.console()).containsExactly("rows {\"n\":2}");
    assertThat(trace.lookups())
        .containsExactly(
            new Trace.Lookup(
                Trace.Kind.SELECTOR, "$", ".job", 3, 10, 1, 0, List.of(hit(List.of(0), 5, 7))),
            new Trace.Lookup(
                Trace.Kind.SELECTOR,
                "find",
                "a",
                5,
                8,
                2,
                1,
                List.of(hit(List.of(5), 6), hit(List.of(7)))),
            new Trace.Lookup(
                Trace.Kind.ATTRIBUTE,
                "attr",
                "href",
                6,
                8,
                2,
                1,
                List.of(hit(List.of(6), 6), hit(List.of()))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          function parse() { return [1 2]; } -> SYNTAX -> line 1, column 30
          export function parse() { return [1 2]; } -> SYNTAX -> line 1, column 37
          function read() {} -> SYNTAX -> parse($, page)
          const parse = ($) => $('a').fadeIn() -> THREW -> fadeIn is not a function
          const parse = ($) => $('a[') -> THREW -> line 1, column 22: Error: The selector "a[" is not valid
          const parse = ($) => $('a:visible') -> THREW -> :visible
          const parse = ($) => $('a').append($('ul')) -> THREW -> into itself
          const parse = () => new URL('/a') -> THREW -> Invalid URL: /a
          const parse = () => parse() -> THREW -> stack
          const parse = async ($) => (function f() { $('a').text(f); })() -> THREW -> keeps calling itself
          async function parse() { throw new Error('no'); } -> THREW -> Error: no
          const parse = () => {} -> BAD_RECORDS -> returned nothing
          const parse = () => new Promise(() => {}) -> BAD_RECORDS -> never settled
          const parse = ($) => $('li').map(() => ({})) -> BAD_RECORDS -> .get()
          const parse = ($) => $('li').toArray() -> BAD_RECORDS -> Record 1 is a Node
          const parse = () => [{}, 'a'] -> BAD_RECORDS -> Record 2 is a string
          const parse = () => [{ a: { b: 1 } }] -> BAD_RECORDS -> Field "a" of record 1 holds an Object
          const parse = () => [{ a: [[1]] }] -> BAD_RECORDS -> holds an Array
          const parse = () => [{ a: new Date() }] -> BAD_RECORDS -> holds a Date
          import fs from 'fs'; export const parse = () => [] -> FORBIDDEN -> no modules
          const parse = async () => [await import('fs')] -> FORBIDDEN -> no modules
          const fs = require('fs') -> FORBIDDEN -> require is not defined
          const parse = (_, page) => fetch(page.url) -> FORBIDDEN -> fetch is not defined
          const parse = () => [].map.constructor('return []')() -> FORBIDDEN -> eval
          for (;;) try { console.log('x'.repeat(999)); } catch {} -> OUTPUT_LIMIT -> printed over 1 MB
          const parse = () => Array(99).fill({ a: 'x'.repeat(1e6) }) -> OUTPUT_LIMIT -> over 20 MB
          for (let text = 'x'; ; ) text += text -> MEMORY_LIMIT -> memory limit
          """)
  void saysWhyARunFailed(String source, Run.Cause cause, String words) {
    assertThat(run(source))
        .isInstanceOfSatisfying(
            Run.Failed.class,
            failed -> {
              assertThat(failed.message()).contains(words);
              assertThat(failed.cause()).isEqualTo(cause);
            });
  }

  @Test
  void endsALoopAtTheDeadlineAndKeepsItsTrace() {
    Interpreter hasty = new Interpreter(new Limits(Duration.ofMillis(1500), 512));

    Run run =
        hasty
            .run(
                List.of(
                    Job.of(
                        new Parser(
                            "console.log('in'); for (;;) try { for (;;); } finally { continue; }"),
                        PAGE)))
            .getFirst();

    assertThat(((Run.Failed) run).cause()).isEqualTo(Run.Cause.TIME_LIMIT);
    assertThat(((Run.Failed) run).message()).contains("time limit of 1.5 s");
    assertThat(run.trace().console()).containsExactly("in");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          $('a')()                            | TypeError: selection is not a function
          new ($('a').text)()                 | TypeError: text is not a constructor
          $('a').text.trim()                  | TypeError: trim is not a function
          $.fn.filter.call($('a')[0], 'a')    | Error: Expected a selection. Wrap a node in $().
          $('a')[0].type = 'text'             | Error: The sandbox can't set a node's type. Use replaceWith, append or remove.
          """)
  void explainsAMisuseOfCheerioInTheScriptsTerms(String misuse, String message) {
    Run.Failed run = (Run.Failed) run("function parse($) { " + misuse + " }");

    assertThat(run.cause()).isEqualTo(Run.Cause.THREW);
    assertThat(run.message()).endsWith(message);
  }

  @Test
  void searchesATreeThatAParserMadeDeeperThanAnyPage() {
    assertThat(
            value(
                "Array(12000).fill().reduce((inner) => $('<i>').append(inner), $('<b>')).find('b').length"))
        .isEqualTo("1");
  }

  private Run run(String source) {
    return interpreter.run(List.of(Job.of(new Parser(source), PAGE))).getFirst();
  }

  private String value(String expression) {
    return completed(run("const parse = ($, page) => [{ it: " + expression + " }]"))
        .getFirst()
        .get("it")
        .plain();
  }

  private static List<Row> completed(Run run) {
    assertThat(run).isInstanceOf(Run.Completed.class);
    return run.rows();
  }

  private static Trace.Hit hit(List<Integer> from, Integer... to) {
    return new Trace.Hit(from, List.of(to));
  }
}
