package dev.patchwright.engine.induce.list;

import static dev.patchwright.engine.induce.list.Fairs.assertRepairs;
import static dev.patchwright.engine.induce.list.Fairs.breakage;
import static dev.patchwright.engine.induce.list.Fairs.each;
import static dev.patchwright.engine.induce.list.Fairs.page;
import static dev.patchwright.engine.induce.list.Fairs.rows;
import static dev.patchwright.engine.induce.list.Fairs.run;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.proof.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UntidyListsTest {
  private static final List<String> TOWNS =
      List.of("Hay", "Rye", "Ely", "Bath", "Hull", "Leek", "Diss");

  private static List<Row> permits(int from, int to) {
    return rows(
        "code|town|url\n"
            + IntStream.range(from, to)
                .mapToObj(n ->
                    "FP%d|%s|https://fairs.example/p/%d"
                        .formatted(4100 + n, TOWNS.get(n % 7), 7 * n + 100))
                .collect(joining("\n")));
  }

  @Test
  void aLeftoverLinkIsPassedOverThoughItKeepsADash() {
    List<Row> all = permits(0, 6);
    String row = "<li><b>{code}</b> <i>{town}</i> <a href={url}>Open {town}</a>";
    String leftover = "<a href=https://fairs.example/p/1>%s</a><a ";
    String html =
        each(all.subList(0, 3), row)
            + each(all.subList(3, 6), row.replace("<a ", leftover.formatted(" ")));
    Parser parser =
        Fairs.assertLearns(
            "<ul>"
                + html.replaceFirst("</a>", "</a><a href=https://fairs.example/p/2></a>")
                + "</ul>",
            6,
            all);

    assertThat(
            run(
                parser,
                page("<ul>" + each(all, row.replace("<a ", leftover.formatted("- "))) + "</ul>")))
        .as(parser.source())
        .isEqualTo(all);
  }

  @Test
  void anOldCutIsKeptThoughNoConfirmedRowNeedsIt() {
    List<Row> old = permits(0, 12);
    List<Row> now = permits(20, 32);
    String was = "<li><a href={url}>{code}</a> <i>{town}</i>";
    String is = "<p><b>{town}</b> <a href={url}>{code}</a></p>";
    String before =
        each(old.subList(0, 8), was)
            + each(old.subList(8, 12), was.replace("</a>", " Renewed</a>"));
    String after =
        each(now.subList(0, 8), is)
            + each(now.subList(8, 12), is.replace("</a>", " Withdrawn</a>"));

    assertRepairs(
        breakage("<ul>" + before + "</ul>", old, after).withConfirmed(now.subList(0, 3)), now);
  }

  @Test
  void anOldCutIsJudgedOnTheOddRowsOfALongList() {
    UnaryOperator<Row> paired =
        row -> row.with("code", Value.of(row.get("code").plain() + ", FP9"));
    List<Row> old = new ArrayList<>(permits(0, 120));
    old.set(25, paired.apply(old.get(25)));
    List<Row> now = new ArrayList<>(permits(200, 212));
    now.set(5, paired.apply(now.get(5)));
    String was = "<li><a href={url}>{code}</a> <i>{town}</i>";
    String is = "<p><b>{town}</b> <a href={url}>{code}</a></p>";
    String before =
        each(old.subList(0, 2), was.replace("</a>", " Renewed</a>"))
            + each(old.subList(2, 4), was.replace("</a>", " Lapsed</a>"))
            + each(old.subList(4, 120), was);
    String after =
        each(now.subList(0, 8), is)
            + each(now.subList(8, 12), is.replace("</a>", " Withdrawn</a>"));

    assertRepairs(
        breakage("<ul>" + before + "</ul>", old, after).withConfirmed(now.subList(0, 3)), now);
  }

  @Test
  void aFewRowsOfAnotherBuildHaveASayInTheReadings() {
    List<Row> all =
        permits(0, 32).stream()
            .map(row -> row.with("hall", Value.of(row.get("town").plain() + " Hall")))
            .toList();
    List<Row> old = all.subList(0, 20);
    List<Row> now = all.subList(20, 32);
    String usual =
        "<li title='{hall}'><p><a href={url}>{code}</a> - <span class=town>{town}</span></p>";
    String odd = "<li title='{hall}'><font><b><a href={url}>{code}</a></b> - {town}</font>";
    String before = each(old, "<p><a href={url}>{code}</a> <i>{town}</i> <b>{hall}</b></p>");
    String after = "<ul>" + each(now.subList(0, 10), usual) + each(now.subList(10, 12), odd);

    assertRepairs(breakage(before, old, after).withConfirmed(now.subList(0, 3)), now);
  }

  @Test
  void aGroupsRowGivesFieldsAndIsNoRecord() {
    List<Row> all =
        rows(
            "stall|path|hall|plan\n"
                + IntStream.range(0, 12)
                    .mapToObj(n ->
                        "Stall %s%d|stall/s%d|%s Hall|hall/h%d"
                            .formatted(TOWNS.get(n % 7), n, 100 + n, TOWNS.get(n / 3), 50 + n / 3))
                    .collect(joining("\n")));
    String after =
        Lists.partition(all, 3).stream()
            .map(group ->
                each(
                        group.subList(0, 1),
                        "<tr class=hall><td><a href={plan}><b>{hall}</b></a><td>Open")
                    + each(group, "<tr><td><a href={path}>{stall}</a><td>"))
            .collect(joining("", "<table>", "</table>"));
    String before = each(all, "<p><a href={path}>{stall}</a> <a href={plan}>{hall}</a></p>");
    Breakage breakage = breakage(before, all, after);

    assertRepairs(breakage, all);
    Parser best = ListInducer.candidates(new Assignment(breakage, List.of())).getFirst().parser();
    Proof proof =
        Verifier.verify(best, page(after), all, breakage.key()).finish(Fairs.SANDBOX).proof();
    assertThat(proof.verdict()).as("%s", proof).isEqualTo(Verdict.PROVEN);
  }
}
