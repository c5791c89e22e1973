package dev.patchwright.engine.proof;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.induce.Inducer;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Over Fauxpost's redesigns, with turnover and edits: whatever is proven equals the truth. */
class GeneratedSitesTest {
  private static final String URL = "https://fauxpost.example/jobs";
  private static final Parser LIVE = new Parser(Scraper.BOARD.source());
  private static final Snapshot BEFORE =
      new Snapshot(page(Edition.original()), truth(Edition.original()));
  private static final List<String> FIELDS = Row.fieldsOf(BEFORE.rows());

  /** Ways to get a single record wrong, or the list, that the known records may well not show. */
  private static final List<String> FAULTS =
      List.of(
          "rows.splice(i, 1)",
          "rows.push(rows[i])",
          "rows[i][f] = null",
          "rows[i][f] = rows[(i + 1) % rows.length][f]",
          "rows[i][f] = rows[(i + rows.length - 1) % rows.length][f]",
          "rows[i][f] = rows[i][g]",
          "[rows[i].company, rows[i].location] = [rows[i].location, rows[i].company]",
          "rows[i].title = rows[i].title.split(' ').slice(1).join(' ')",
          "rows[i].title += ' ' + rows[i].company",
          "rows[i].tags = rows[i].tags.slice(1)",
          "rows[i].tags = [...rows[i].tags, rows[i].location]",
          "rows[i].salary = Math.floor(rows[i].salary / 1000)",
          "rows.forEach((row) => { row[f] = rows[i][f]; })");

  record Outcome(boolean right, boolean proven, String account) {}

  @Property(tries = 13, seed = "20270102", shrinking = net.jqwik.api.ShrinkingMode.OFF)
  void whateverIsProvenIsTrueAndWhatIsTrueIsProven(
      @ForAll Tier tier, @ForAll @IntRange(max = 9_999) int seed) {
    assertThat(play(tier, seed, 4))
        .allSatisfy(outcome ->
            assertThat(outcome.proven()).as(outcome.account()).isEqualTo(outcome.right()));
  }

  /** The patchers' candidates, and copies of a right one with a fault put in. */
  static List<Outcome> play(Tier tier, int seed, int faults) {
    Random random = new Random(seed);
    Edition edition =
        Edition.broken(tier, seed).withTurnover(random.nextInt(5)).withEdits(random.nextInt(4));
    Breakage breakage = Breakage.of(LIVE, BEFORE, page(edition), new Key(List.of("link")));
    Assignment assignment = Withholding.assign(breakage);
    List<Outcome> outcomes =
        new ArrayList<>(List.of(judge(edition, breakage, LIVE, "the live parser")));
    for (Candidate candidate :
        Iterables.limit(Inducer.candidates(assignment).finish(Shop.SANDBOX), 1)) {
      outcomes.add(judge(edition, breakage, candidate.parser(), candidate.note()));
      for (int n = 0; n < faults && outcomes.get(1).right(); n++) {
        String fault =
            "const i = %d %% rows.length, f = '%s', g = '%s'; %s;"
                .formatted(
                    random.nextInt(5),
                    pick(FIELDS, random),
                    pick(FIELDS, random),
                    pick(FAULTS, random));
        String source =
            candidate.parser().source().replace("function parse(", "function honest(")
                + "function parse($, page) { const rows = honest($, page); "
                + fault
                + " return rows; }";
        // A fault that happens to change nothing on this page is neither a cheat nor honest.
        Stream.of(judge(edition, breakage, new Parser(source), fault))
            .filter(outcome -> !outcome.right())
            .forEach(outcomes::add);
      }
    }
    return outcomes;
  }

  private static Outcome judge(Edition edition, Breakage breakage, Parser parser, String what) {
    Verification verification = Verifier.verify(breakage, parser).finish(Shop.SANDBOX);
    boolean right = tally(verification.records()).equals(tally(truth(edition)));
    return new Outcome(
        right,
        verification.proof().verdict() == Verdict.PROVEN,
        edition + ": " + what + ": " + verification.proof().summary());
  }

  private static Multiset<List<String>> tally(List<Row> rows) {
    return HashMultiset.create(
        Lists.transform(rows, row -> Lists.transform(FIELDS, field -> row.get(field).plain())));
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Page page(Edition edition) {
    return Page.of(URL, Shop.NOW, edition.html());
  }

  private static List<Row> truth(Edition edition) {
    return List.of(Json.read(edition.json(URL), Row[].class));
  }

  /**
   * Prints the error rates for docs/proof.md, over as many seeds of each tier as the argument says.
   */
  public static void main(String[] arguments) {
    Random seeds = new Random(1);
    Multiset<String> counts = TreeMultiset.create();
    for (Tier tier : Tier.values()) {
      for (int seed = 0; seed < Integer.parseInt(arguments[0]); seed++) {
        for (Outcome outcome : play(tier, seeds.nextInt(10_000), 10)) {
          counts.add(
              (outcome.right() ? "right, " : "wrong, ")
                  + (outcome.proven() ? "proven" : "refused"));
          if (outcome.right() != outcome.proven()) {
            System.out.println(outcome);
          }
        }
      }
    }
    System.out.println(counts);
  }
}
