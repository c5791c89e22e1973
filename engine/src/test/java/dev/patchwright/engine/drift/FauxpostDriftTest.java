package dev.patchwright.engine.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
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

  private static boolean alike(String a, String b) {
    return Layouts.alike(
        Page.of(Checks.URL, Instant.EPOCH, a), Page.of(Checks.URL, Instant.EPOCH, b));
  }
}
