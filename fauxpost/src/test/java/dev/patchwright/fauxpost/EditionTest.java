package dev.patchwright.fauxpost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import java.net.URI;
import java.net.URL;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditionTest {
  private static final String URL = "https://fauxpost.test/";

  @Test
  void theOriginalHasTwelveDistinctRolesAndOneRareField() {
    List<Listing> records = Edition.original().records(URL);

    assertThat(records).extracting(Listing::title).hasSize(12).doesNotHaveDuplicates();
    assertThat(records).extracting(Listing::posted).doesNotHaveDuplicates();
    assertThat(records).filteredOn(record -> record.equity() != null).hasSize(3);
  }

  @ParameterizedTest
  @EnumSource(Tier.class)
  void aBreakChangesThePageAndNeverTheRecords(Tier tier) {
    Edition edition = Edition.broken(tier, 5);

    assertThat(edition.records(URL)).isEqualTo(Edition.original().records(URL));
    assertThat(edition.html())
        .isEqualTo(Edition.broken(tier, 5).html())
        .isNotEqualTo(Edition.original().html());
  }

  @ParameterizedTest
  @EnumSource(Tier.class)
  void theSeedVariesTheMarkupAndNotOnlyTheColours(Tier tier) {
    Stream<String> bodies =
        IntStream.range(0, 30)
            .mapToObj(seed -> Jsoup.parse(Edition.broken(tier, seed).html()).body().html());

    assertThat(bodies.distinct()).hasSizeGreaterThanOrEqualTo(tier.repairable() ? 10 : 4);
  }

  @Property(tries = 200, seed = "1")
  void aRepairableEditionStillHoldsEveryValue(
      @ForAll Tier tier, @ForAll long seed, @ForAll @IntRange(max = 4) int churn) {
    Edition edition = Edition.broken(tier, seed).withTurnover(churn).withEdits(churn);
    String page = squeezed(edition.html());

    for (Listing record : edition.records(URL)) {
      assertThat(missingFrom(page, record))
          .containsExactlyElementsOf(edition.missingField().stream().toList());
    }
  }

  @Property(tries = 60, seed = "2")
  void theStyleSheetFollowsTheClassesAndLoadsNothing(@ForAll Tier tier, @ForAll long seed) {
    Document page = Jsoup.parse(Edition.broken(tier, seed).html());
    String css = page.expectFirst("style").data();
    List<Element> leaves = page.select("[class]:not(:has(*))");

    assertThat(leaves).isNotEmpty().allMatch(leaf -> css.contains("." + leaf.className()));
    assertThat(page.select("[src], link[rel=stylesheet]")).isEmpty();
    assertThat(css).doesNotContain("url(", "@import");
  }

  @Test
  void turnoverBringsNewRolesInAtTheTop() {
    List<Listing> before = Edition.original().records(URL);
    List<Listing> after = Edition.original().withTurnover(3).records(URL);

    assertThat(after.subList(0, 3)).doesNotContainAnyElementsOf(before);
    assertThat(after.subList(3, 12)).isEqualTo(before.subList(0, 9));
  }

  @Property(tries = 20, seed = "3")
  void editsChangeThatManyRolesAndKeepTheirLinks(
      @ForAll long seed, @ForAll @IntRange(max = 9) int edits) {
    Edition unedited = Edition.original().withSeed(seed).withTurnover(3);
    List<Listing> before = unedited.records(URL);
    List<Listing> after = unedited.withEdits(edits).records(URL);

    assertThat(after).filteredOn(record -> !before.contains(record)).hasSize(edits);
    assertThat(after)
        .extracting(Listing::link)
        .isEqualTo(before.stream().map(Listing::link).toList());
  }

  @Test
  void theLargestEditionBeginsWithTheFixedRolesAndRepeatsNoLink() {
    Edition edition = Edition.broken(Tier.TABLE, 1).withRows(Edition.MAX_ROWS);

    assertThat(edition.records(URL).subList(0, 12)).isEqualTo(Edition.original().records(URL));
    assertThat(
            Jsoup.parse(edition.html()).select("tbody a").eachAttr("href").stream()
                .distinct()
                .count())
        .isEqualTo(5_000);
  }

  @ParameterizedTest
  @EnumSource(Tier.class)
  void aBoardWithNoRolesSaysSo(Tier tier) {
    assertThat(Edition.broken(tier, 1).withRows(0).html()).contains("0 open roles");
  }

  @Test
  void impossibleOptionsAreRefused() {
    assertThatThrownBy(() -> Edition.original().withRows(5_001))
        .hasMessage("Fauxpost's rows must be from 0 to 5000, not 5001.");
    assertThatThrownBy(() -> Edition.original().withTurnover(-1)).hasMessageContaining("turnover");
    assertThatThrownBy(() -> Edition.original().withTurnover(10).withEdits(3))
        .hasMessageContaining("edits must be from 0 to 2");
  }

  private static List<String> missingFrom(String page, Listing record) {
    Predicate<String> shown = value -> page.contains(squeeze(value));
    Map<String, Boolean> found =
        Map.of(
            "title", shown.test(record.title()),
            "company", shown.test(record.company()),
            "location", shown.test(record.location()),
            "salary", shown.test(Integer.toString(record.salary())),
            "posted", spellings(LocalDate.parse(record.posted())).anyMatch(shown),
            "link", shown.test(URI.create(record.link()).getPath()),
            "tags", record.tags().stream().allMatch(shown),
            "equity", record.equity() == null || shown.test(record.equity()));
    return List.copyOf(Maps.filterValues(found, there -> !there).keySet());
  }

  private static Stream<String> spellings(LocalDate date) {
    return Stream.of(
            "uuuuMMdd", "ddMMuuuu", "MMdduuuu", "dMMMMuuuu", "MMMMduuuu", "dMMMuuuu", "MMMduuuu")
        .map(pattern -> DateTimeFormatter.ofPattern(pattern, Locale.US).format(date));
  }

  private static String squeezed(String html) {
    Element body = Jsoup.parse(html).body();
    return squeeze(body.text() + body.data() + body.select("a").eachAttr("href"));
  }

  private static String squeeze(String text) {
    return CharMatcher.anyOf(" ,./-").removeFrom(text);
  }
}
