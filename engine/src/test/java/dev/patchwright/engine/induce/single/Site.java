package dev.patchwright.engine.induce.single;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.engine.induce.Inducer;
import dev.patchwright.engine.induce.Learner;
import dev.patchwright.engine.induce.Suggester;
import dev.patchwright.sandbox.cell.Interpreter;
import java.time.Instant;
import java.util.List;

/** Plays a source through learning and repair, with the real interpreter. */
final class Site {
  private static final Interpreter SANDBOX = new Interpreter();

  private Site() {}

  static Page page(String html) {
    return Page.of("https://kitchen.test/pages/1", Instant.parse("2026-03-01T12:00:00Z"), html);
  }

  /** JSON in which single quotes stand for double ones. */
  static Row row(String json) {
    return Json.read(json.replace('\'', '"'), Row.class);
  }

  static String linked(String json) {
    return "<script type='application/ld+json'>" + json.replace('\'', '"') + "</script>";
  }

  static Learning tryToLearn(String html, String record) {
    return Learner.learn(page(html), List.of(row(record)), false).finish(SANDBOX);
  }

  static Parser learn(String html, String record) {
    Learning learning = tryToLearn(html, record);
    assertThat(learning).isInstanceOf(Learning.Learned.class);
    return ((Learning.Learned) learning).parser();
  }

  static Row read(Parser parser, String html) {
    return read(parser, page(html));
  }

  static Row read(Parser parser, Page page) {
    Run run = SANDBOX.run(List.of(Job.of(parser, page))).getFirst();
    assertThat(run.rows()).as("%s%n%s", run, parser.source()).hasSize(1);
    return run.rows().getFirst();
  }

  static void assertReads(Parser parser, String html, String record) {
    assertThat(read(parser, html)).as(parser.source()).isEqualTo(row(record));
  }

  /** A source that was learned from the first page, and has met the second. */
  static Breakage broken(String before, String record, String after) {
    return broken(learn(before, record), before, after);
  }

  static Breakage broken(Parser live, String before, String after) {
    Row record = read(live, before);
    Key key = new Key(List.of(record.fields().keySet().iterator().next()));
    return Breakage.of(live, new Snapshot(page(before), List.of(record)), page(after), key);
  }

  static List<Candidate> candidates(Breakage breakage) {
    return Inducer.candidates(new Assignment(breakage, List.of())).finish(SANDBOX);
  }

  static Parser patch(Breakage breakage) {
    List<Candidate> candidates = candidates(breakage);
    assertThat(candidates).isNotEmpty();
    return candidates.getFirst().parser();
  }

  static void assertRepairs(Breakage breakage, String record) {
    Parser patch = patch(breakage);
    assertThat(read(patch, breakage.page())).as(patch.source()).isEqualTo(row(record));
  }

  static List<Row> suggest(Breakage breakage) {
    return Suggester.suggest(breakage).finish(SANDBOX);
  }
}
