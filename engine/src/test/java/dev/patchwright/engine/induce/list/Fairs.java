package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.Learner;
import dev.patchwright.sandbox.cell.Interpreter;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Learns and repairs small lists in the real sandbox. A table is a header line, then a line for
 * each row.
 */
final class Fairs {
  static final String URL = "https://fairs.example/events/";
  static final Instant NOW = Instant.parse("2027-03-10T12:00:00Z");
  static final Sandbox SANDBOX = new Interpreter();

  private Fairs() {}

  static Page page(String html) {
    return Page.of(URL, NOW, html);
  }

  static List<Row> rows(String table) {
    Splitter cells = Splitter.on('|').trimResults();
    List<String> names = cells.splitToList(table.lines().findFirst().orElseThrow());
    return table.lines().skip(1).map(cells::splitToList).map(values -> row(names, values)).toList();
  }

  static List<Row> json(String records) {
    return List.of(Json.read(records.replace('\'', '"'), Row[].class));
  }

  /** The template once for each row, with {@code {field}} filled in. */
  static String each(List<Row> rows, String template) {
    return rows.stream()
        .map(row ->
            Pattern.compile("\\{(\\w+)}")
                .matcher(template)
                .replaceAll(name -> Matcher.quoteReplacement(row.get(name.group(1)).plain())))
        .collect(joining("\n"));
  }

  static Learning learning(String html, List<Row> examples) {
    return Learner.learn(page(html), examples, true).finish(SANDBOX);
  }

  static Learning.Learned learn(String html, List<Row> examples) {
    Learning learning = learning(html, examples);
    assertThat(learning).isInstanceOf(Learning.Learned.class);
    return (Learning.Learned) learning;
  }

  /** Learns from the first rows alone, and expects all of them. */
  static Parser assertLearns(String html, int examples, List<Row> all) {
    Learning.Learned learned = learn(html, all.subList(0, examples));
    assertThat(learned.records()).as(learned.parser().source()).isEqualTo(all);
    return learned.parser();
  }

  static Breakage breakage(String before, List<Row> old, String after) {
    return Breakage.of(
        new Parser(""), new Snapshot(page(before), old), page(after), Key.infer(old));
  }

  static void assertRepairs(Breakage breakage, List<Row> expected) {
    List<Candidate> candidates = ListInducer.candidates(new Assignment(breakage, List.of()));
    assertThat(candidates).isNotEmpty();
    Parser best = candidates.getFirst().parser();
    assertThat(run(best, breakage.page())).as(best.source()).isEqualTo(expected);
  }

  static List<Row> run(Parser parser, Page page) {
    Run run = Step.run(Job.of(parser, page)).finish(SANDBOX);
    assertThat(run).as(parser.source()).isInstanceOf(Run.Completed.class);
    return run.rows();
  }

  private static Row row(List<String> names, List<String> values) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      fields.put(names.get(i), Value.of(values.get(i).isEmpty() ? null : values.get(i)));
    }
    return new Row(fields);
  }
}
