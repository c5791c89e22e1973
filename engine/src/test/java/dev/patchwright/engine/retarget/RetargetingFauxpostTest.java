package dev.patchwright.engine.retarget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.net.URL;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RetargetingFauxpostTest {
  private static final String URL = "https://fauxpost.example/jobs";
  private static final List<Tier> OF_MARKUP_ALONE =
      List.of(
          Tier.RENAMED_CLASSES,
          Tier.HASHED_CLASSES,
          Tier.SWAPPED_TAGS,
          Tier.OTHER_NESTING,
          Tier.REORDERED_FIELDS,
          Tier.SILENT);

  @Property(tries = 30, seed = "11")
  void otherMarkupTakesOnlyOtherLiterals(
      @ForAll @IntRange(max = 5) int tier,
      @ForAll @IntRange(max = 9999) int seed,
      @ForAll @IntRange(max = 4) int turnover) {
    Edition edition = Edition.broken(OF_MARKUP_ALONE.get(tier), seed).withTurnover(turnover);
    Page after = page(edition);
    String live = Scraper.BOARD.source();

    List<Candidate> candidates =
        Retargeter.candidates(Shop.assignment(live, page(Edition.original()), after))
            .finish(Shop.SANDBOX);

    assertThat(candidates).hasSize(1);
    Parser mended = candidates.getFirst().parser();
    assertThat(Shop.run(mended, after))
        .as(mended.source())
        .containsExactly(Json.read(edition.json(URL), Row[].class));
    assertThat(withoutLiterals(mended.source())).isEqualTo(withoutLiterals(live));
  }

  private static Page page(Edition edition) {
    return Page.of(URL, Instant.parse("2027-01-02T00:00:00Z"), edition.html());
  }

  private static String withoutLiterals(String source) {
    return source.replaceAll("'[^']*'|\\d", "_");
  }
}
