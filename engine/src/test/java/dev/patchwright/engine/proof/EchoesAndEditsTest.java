package dev.patchwright.engine.proof;

import static dev.patchwright.engine.proof.Shop.LIVE;
import static dev.patchwright.engine.proof.Shop.SANDBOX;
import static dev.patchwright.engine.proof.Shop.assertStopped;
import static dev.patchwright.engine.proof.Shop.assertVerdict;
import static dev.patchwright.engine.proof.Shop.breakage;
import static dev.patchwright.engine.proof.Shop.cards;
import static dev.patchwright.engine.proof.Shop.items;
import static dev.patchwright.engine.proof.Shop.page;
import static dev.patchwright.engine.proof.Shop.patch;
import static dev.patchwright.engine.proof.Shop.redesign;
import static dev.patchwright.engine.proof.Shop.truth;
import static dev.patchwright.engine.proof.Shop.verify;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.proof.Shop.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values and rows that are on the page, and are still not the right ones. */
class EchoesAndEditsTest {
  private static final List<Item> ITEMS = items(3, 16);
  private static final String ALL = "return all($, page);";

  private static Proof verifyOn(Page after, String body) {
    return verify(breakage(LIVE, cards(items(0, 12)), after), patch(body));
  }

  private static String tiled(List<Item> items) {
    return items.stream().map(Item::tile).collect(joining());
  }

  @Test
  void theLastDayOfARangeIsNoEditOfItsFirst() {
    Page page =
        page(
            ITEMS,
            item ->
                item.tile()
                    .replace(
                        "<span class=on>",
                        "<span class=on>%s.–".formatted(item.added().getDayOfMonth()))
                    .replaceFirst("–\\d\\d", "–" + item.added().lengthOfMonth()));
    String day =
        "return all($, page).map((r) => ({...r, added: r.added.replace(/(\\d+-\\d+)-–(\\d+)-(\\d+)$/, (...m) => m[1] + '-' + m[%d].padStart(2, '0'))}));";

    assertStopped(verifyOn(page, day.formatted(2)), Verdict.REFUTED, Proof.Name.KNOWN_RECORDS);
    assertVerdict(verifyOn(page, day.formatted(3)), Verdict.PROVEN);
  }

  @Test
  void datesThatAllMovedALittleAreNoEdits() {
    Page page =
        page(
            ITEMS,
            item ->
                new Item(
                        item.id(),
                        item.name(),
                        item.maker(),
                        item.price(),
                        item.added().plusDays(3),
                        item.note())
                    .tile());

    assertStopped(verifyOn(page, ALL), Verdict.INCONCLUSIVE, Proof.Name.KNOWN_RECORDS);
  }

  @Test
  void aNewPriceIsProvenByNearnessOnlyWhereNoOtherIsNearToo() {
    Function<Item, String> dearer = item -> item.edited(item.name(), item.price() + 7).tile();
    Function<Item, String> withNet =
        item ->
            dearer
                .apply(item)
                .replace(
                    "</div>", "<span class=net>%d $</span></div>".formatted(item.price() - 90));

    assertVerdict(verifyOn(page(ITEMS, dearer), ALL), Verdict.PROVEN);
    assertStopped(
        verifyOn(page(ITEMS, withNet), ALL), Verdict.INCONCLUSIVE, Proof.Name.KNOWN_RECORDS);
  }

  @Test
  void aPriceThatAClassStrikesOutIsNotThePrice() {
    Page page =
        page(
            ITEMS,
            item ->
                item.id() != ITEMS.getLast().id()
                    ? item.tile()
                    : item.tile()
                        .replace("class=cost>", "class='cost line-through'>")
                        .replace("</div>", "<b>999 $</b></div>"));

    assertStopped(verifyOn(page, ALL), Verdict.REFUTED, Proof.Name.GROUNDED);
  }

  @Test
  void aCarouselsCloneIsNoRow() {
    String clone = ITEMS.getLast().tile().replace("class=tile", "class='tile slick-cloned'");
    Page page = page("<div>" + clone + tiled(ITEMS) + "</div>");

    assertStopped(verifyOn(page, ALL), Verdict.REFUTED, Proof.Name.COMPLETE);
    assertVerdict(verifyOn(page, "$('.slick-cloned').remove();" + ALL), Verdict.PROVEN);
  }

  @Test
  void aKnownRecordThatNowComesTwiceNeedsAPersonsWord() {
    Breakage twice =
        breakage(
            LIVE, cards(items(0, 12)), page("<div>" + tiled(ITEMS) + Item.of(4).tile() + "</div>"));

    assertStopped(verify(twice, patch(ALL)), Verdict.INCONCLUSIVE, Proof.Name.COMPLETE);
    assertVerdict(verify(twice.withConfirmed(truth(items(4, 5))), patch(ALL)), Verdict.PROVEN);
  }

  @Test
  void softHyphensAreNoEdit() {
    Page page = page(ITEMS, item -> item.tile().replace("Ferris", "Fer&shy;ris"));

    assertVerdict(verifyOn(page, ALL), Verdict.REFUTED);
    assertVerdict(
        verifyOn(
            page,
            "return all($, page).map((r) => ({...r, maker: r.maker.replace('\\u00ad', '')}));"),
        Verdict.PROVEN);
  }

  @Test
  void aPatchThatFollowsEveryProbeCostsNoRunOfTheLiveParser() {
    List<Job> jobs = new ArrayList<>();
    Parser patch = new Parser(patch(ALL));

    Verification verification =
        Verifier.verify(redesign(), patch)
            .finish(batch -> {
              jobs.addAll(batch);
              return SANDBOX.run(batch);
            });

    assertVerdict(verification.proof(), Verdict.PROVEN);
    assertThat(jobs).extracting(Job::parser).containsOnly(patch);
  }

  private static Page withLastTile(String regex, String replacement) {
    return page(
        ITEMS,
        item ->
            item.equals(ITEMS.getLast())
                ? item.tile().replaceFirst(regex, replacement)
                : item.tile());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class=tile          | class=tile hidden                         | COMPLETE
          ^                   | </div><div class=related>                 | COMPLETE
          (?<=cost>)[^<]*     | -50                                       | GROUNDED
          (?<=cost>)[^<]*     | 2 Mio.                                    | GROUNDED
          href=/p/[0-9]+      | href=#                                    | GROUNDED
          (?<=class=by>)[^<]* | {{ item.maker }}                          | GROUNDED
          """)
  void aNewRowUnlikeAnyKnownOneNeedsAPersonsWord(
      String regex, String replacement, Proof.Name check) {
    assertStopped(verifyOn(withLastTile(regex, replacement), ALL), Verdict.INCONCLUSIVE, check);
  }

  @Test
  void aProbeOfASmallNumberSparesTheLargerOnesThatStartWithIt() {
    assertVerdict(verifyOn(withLastTile("(?<=cost>)[^<]*", "2 \\$"), ALL), Verdict.PROVEN);
  }

  @Test
  void aListThatStandsTwiceIsProbedInBothCopies() {
    List<Item> cheap =
        items(0, 16).stream().map(item -> item.edited(item.name(), 40 + item.id() % 47)).toList();
    List<Item> shown = cheap.subList(3, 16);
    String table =
        shown.stream()
            .map(item ->
                "<tr><td><a href=/p/%d>%s</a><td>%s<td>%d<td>%s<td>%s"
                    .formatted(
                        item.id(),
                        item.name(),
                        item.maker(),
                        item.price(),
                        item.added(),
                        item.note()))
            .collect(joining());
    Page page = page("<table>" + table + "</table><div>" + tiled(shown) + "</div>");

    assertVerdict(
        verify(breakage(LIVE, cards(cheap.subList(0, 12)), page), patch(ALL)), Verdict.PROVEN);
  }
}
