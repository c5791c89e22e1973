package dev.patchwright.engine.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FauxpostDriftTest {
  private static final String ORIGINAL = Edition.original().html();

  @Property(tries = 60, seed = "11")
  void everyBreakIsNoticed(
      @ForAll Tier tier,
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(max = 12) int turnover) {
    String after = Edition.broken(tier, seed).withTurnover(turnover).html();
    assertThat(Checks.judge(Scraper.BOARD.source(), ORIGINAL, after).outcome())
        .isEqualTo(Outcome.DRIFTED);
  }

  @Property(tries = 80, seed = "15")
  void everyBreakOfAShortListIsNoticed(
      @ForAll Tier tier,
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(min = 1, max = 5) int rows) {
    String before = Edition.original().withRows(rows).html();
    String after = Edition.broken(tier, seed).withRows(rows).html();
    Assume.that(tier.repairable());
    assertThat(Checks.judge(Scraper.BOARD.source(), before, after).outcome())
        .isEqualTo(Outcome.DRIFTED);
  }

  @Property(tries = 40, seed = "16")
  void aShortListMayGrowAndTurnOver(
      @ForAll @IntRange(min = 1, max = 7) int rows,
      @ForAll @IntRange(min = 2, max = 30) int later,
      @ForAll @IntRange(max = 2) int turnover) {
    String before = Edition.original().withRows(rows).html();
    String after = Edition.original().withRows(later).withTurnover(turnover).html();
    assertThat(Checks.judge(Scraper.BOARD.source(), before, after).findings()).isEmpty();
  }

  @Test
  void aBlankWhereTheRowShowsAValueIsNoticedAfterThreeRows() {
    String byHours =
        Scraper.BOARD
            .source()
            .replace("facts.eq(2)", "job.find('li:contains(\"Full-time\") + li')")
            .replace("Number(job", "(job");
    String before = Edition.original().withRows(3).withTurnover(1).html();
    assertThat(
            Checks.judge(byHours, before, Edition.original().withRows(30).withTurnover(10).html())
                .findings())
        .extracting(Finding::field)
        .containsExactly("salary");
  }

  @Property(tries = 60, seed = "17")
  void everyBreakOfARolesOwnPageIsNoticed(
      @ForAll Tier tier,
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(max = 11) int role) {
    String parser = Scraper.DETAIL.source();
    String before = Edition.original().detailHtml(role);
    String after = Edition.broken(tier, seed).detailHtml(role);
    Assume.that(!rowsOf(parser, before).equals(rowsOf(parser, after)));
    assertThat(Checks.judge(parser, before, after).outcome()).isEqualTo(Outcome.DRIFTED);
  }

  @Property(tries = 40, seed = "18")
  void anEditedRoleAndAnotherRoleRaiseNoAlarm(
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(max = 11) int role,
      @ForAll boolean another) {
    String after =
        Edition.original()
            .withSeed(seed)
            .withEdits(12)
            .detailHtml(another ? (role + 1 + seed % 11) % 12 : role);
    assertThat(
            Checks.judge(Scraper.DETAIL.source(), Edition.original().detailHtml(role), after)
                .findings())
        .isEmpty();
  }

  @Property(tries = 30, seed = "19")
  void aSilentBreakOfJsonIsNoticedByOneKnownRecord(
      @ForAll boolean split,
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(min = 1, max = 3) int rows) {
    String after =
        Edition.broken(split ? Tier.SPLIT_TITLES : Tier.SILENT, seed)
            .withRows(rows)
            .withTurnover(rows - 1)
            .api();
    assertThat(
            Checks.judge(Scraper.API.source(), Edition.original().withRows(rows).api(), after)
                .findings())
        .extracting(Finding::field)
        .containsExactly("title");
  }

  @Test
  void oneRowWhoseSecondMatchRunsIntoTheValueIsNoticed() {
    String loose = Scraper.BOARD.source().replace(".job-head .company", "p");
    String before = Edition.original().withRows(1).html();
    assertThat(Checks.judge(loose, before, Edition.original().withRows(4).html()).findings())
        .extracting(Finding::field)
        .containsExactly("company");
  }

  @Property(tries = 20, seed = "14")
  void everyBreakOfTheJsonEndpointIsNoticed(
      @ForAll Tier tier,
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(max = 12) int turnover) {
    String after = Edition.broken(tier, seed).withTurnover(turnover).api();
    assertThat(Checks.judge(Scraper.API.source(), Edition.original().api(), after).outcome())
        .isEqualTo(Outcome.DRIFTED);
  }

  @Property(tries = 30, seed = "12")
  void turnoverAndEditsRaiseNoAlarm(
      @ForAll @IntRange(max = 12) int turnover,
      @ForAll @IntRange(max = 12) int edits,
      @ForAll @IntRange(min = 12, max = 40) int rows) {
    String after =
        Edition.original()
            .withRows(rows)
            .withTurnover(turnover)
            .withEdits(Math.min(edits, 12 - turnover))
            .html();
    assertThat(Checks.judge(Scraper.BOARD.source(), ORIGINAL, after).findings()).isEmpty();
  }

  @Property(tries = 30, seed = "13")
  void aLayoutIsAlikeWhateverItsRows(@ForAll Tier tier, @ForAll @IntRange(max = 9999) int seed) {
    Edition edition = Edition.broken(tier, seed);
    assertThat(alike(edition.html(), edition.withTurnover(12).html())).isTrue();
    assertThat(alike(edition.html(), edition.withRows(40).html())).isTrue();
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "RENAMED_CLASSES",
        "HASHED_CLASSES",
        "SWAPPED_TAGS",
        "TABLE",
        "EMBEDDED_JSON",
        "MIXED"
      })
  void aRedesignIsAnotherLayout(Tier tier) {
    assertThat(alike(ORIGINAL, Edition.broken(tier, 1).html())).isFalse();
  }

  private static List<Row> rowsOf(String parser, String html) {
    return Checks.run(parser, Page.of(Checks.URL, Instant.EPOCH, html)).rows();
  }

  private static boolean alike(String a, String b) {
    return Layouts.alike(
        Page.of(Checks.URL, Instant.EPOCH, a), Page.of(Checks.URL, Instant.EPOCH, b));
  }
}
