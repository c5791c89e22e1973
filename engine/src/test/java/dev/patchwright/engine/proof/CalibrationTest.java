package dev.patchwright.engine.proof;

import static dev.patchwright.engine.proof.Shop.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import java.net.URL;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the owner's parser does beyond reading the page is kept, and not held against a patch. */
class CalibrationTest {
  private static Breakage breakageWith(String ownLogic) {
    String live =
        LIVE.replace("function parse", "function cards")
            + "function parse($, page) { return cards($, page)"
            + ownLogic
            + "; }";
    Page after = tiles(items(3, 18));
    return breakage(
        live, cards(items(0, 14)), Page.of(URL, NOW.plus(Duration.ofDays(3)), after.body().utf8()));
  }

  private static Proof verifyWith(String ownLogic, String patchLogic) {
    return verify(breakageWith(ownLogic), patch("return all($, page)" + patchLogic + ";"));
  }

  private static String adding(String expression) {
    return ".map((r, i) => ({...r, extra: " + expression + "}))";
  }

  static Stream<Arguments> derivedFields() {
    return Stream.of(
        argumentSet("a constant", "'woodwork'", "'metalwork'"),
        argumentSet("a constant that the page has too", "'Shop'", "'Help'"),
        argumentSet(
            "a hash",
            "[...r.url].reduce((h, c) => (h * 31 + c.charCodeAt(0)) >>> 0, 7).toString(16)",
            "r.url.length.toString(16)"),
        argumentSet(
            "a mapped value",
            "({'Holm & Dale': 'HD', 'Ferris Works': 'FW'})[r.maker] ?? 'other'",
            "'other'"),
        argumentSet("a sum", "r.price * 100 + 7", "r.price * 100"),
        argumentSet("a flag", "r.price > 4000", "false"),
        argumentSet("the fetch time", "page.fetchedAt", "'2027-03-01T09:30:00Z'"),
        argumentSet("the time in milliseconds", "Date.now()", "0"),
        argumentSet("the row's number", "i + 1", "i + 4"));
  }

  @ParameterizedTest
  @MethodSource("derivedFields")
  void aDerivedFieldIsKeptAndListedAsNotProbed(String expression, String other) {
    Proof proof = verifyWith(adding(expression), adding(expression));

    assertVerdict(proof, Verdict.PROVEN);
    assertThat(reach(proof, "extra").derived()).isTrue();
    assertThat(proof.summary()).contains("Not probed: extra");
    assertVerdict(verifyWith(adding(expression), adding(other)), Verdict.REFUTED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "r.name.toLowerCase().replace(/ /g, '-')",
        "r.url.split('/').pop()",
        "r.note ?? 'in stock'",
        "r.maker.toUpperCase()",
        "r.name + ' by ' + r.maker",
        "r.name.slice(0, 7)",
        "page.url"
      })
  void aFieldMadeFromOthersIsKept(String expression) {
    assertVerdict(verifyWith(adding(expression), adding(expression)), Verdict.PROVEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".slice(0, 10)",
        ".slice(0, 14)",
        ".filter((r) => r.maker !== 'Quill Yard')",
        ".filter((r) => r.maker === 'Quill Yard')",
        ".filter((r) => !/Bench/.test(r.name))",
        ".filter((r) => r.price > 3000)",
        ".filter((r) => r.added >= '2026-03-01')",
        ".filter((r) => !r.note)",
        ".sort((a, b) => b.price - a.price).slice(0, 5)"
      })
  void aFilterOrLimitMustBeKept(String logic) {
    assertVerdict(verifyWith(logic, logic), Verdict.PROVEN);
    assertVerdict(verifyWith(logic, ""), Verdict.REFUTED);
  }

  @Test
  void aFilterOfTheOwnersDoesNotExcuseOtherSkippedRows() {
    String filter = ".filter((r) => r.maker !== 'Quill Yard')";

    assertThat(verifyWith(filter, filter + ".slice(0, -1)").verdict()).isNotEqualTo(Verdict.PROVEN);
  }

  @Test
  void aLimitOfTheOwnersDoesNotExcuseAPatchThatThrowsOnOtherRows() {
    String counting =
        ".map((r, _, all) => { if (all.length !== 15) throw new Error('15'); return r; })";

    assertStopped(
        verifyWith(".slice(0, 10)", counting + ".slice(0, 10)"),
        Verdict.REFUTED,
        Proof.Name.PROBES);
  }

  @Test
  void withNoLiveParserNothingIsWaived() {
    String parser = patch("return all($, page)" + adding("'woodwork'") + ";");
    Page page = tiles(items(0, 9));

    Proof proof =
        Verifier.verify(new Parser(parser), page, run(parser, page), KEY).finish(SANDBOX).proof();

    assertStopped(proof, Verdict.REFUTED, Proof.Name.GROUNDED);
  }
}
