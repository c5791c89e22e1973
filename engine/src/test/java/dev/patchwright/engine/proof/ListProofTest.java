package dev.patchwright.engine.proof;

import static dev.patchwright.core.proof.Proof.Name.*;
import static dev.patchwright.core.proof.Verdict.*;
import static dev.patchwright.engine.proof.Shop.*;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.proof.Shop.Item;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListProofTest {
  private static final String PLAIN = patch("return all($, page);");
  private static final Page BEFORE = cards(items(0, 12));

  private static Breakage to(Page after) {
    return breakage(LIVE, BEFORE, after);
  }

  private static String with(String field) {
    return patch("return $('.tile').toArray().map((e) => ({...read($, e, page), " + field + "}));");
  }

  @Test
  void aProofStatesItsReachInTwoBatchesOfRuns() {
    AtomicInteger batches = new AtomicInteger();
    Proof proof =
        Verifier.verify(redesign(), new Parser(PLAIN))
            .finish(jobs -> {
              batches.incrementAndGet();
              return SANDBOX.run(jobs);
            })
            .proof();

    assertThat(batches).hasValue(2);
    assertThat(proof.checks()).hasSize(7).allMatch(check -> check.status() == Proof.Status.PASSED);
    assertThat(proof.fields())
        .hasSize(6)
        .allMatch(reach -> reach.probed() && reach.verdict() == PROVEN && reach.checked() == 9);
    assertThat(reach(proof, "note").filled()).isEqualTo(3);
    assertThat(proof.summary()).startsWith("9 of the 13 records are known");
  }

  @Test
  void withNoKnownRecordLeftThreeConfirmedRowsAreEnough() {
    Breakage breakage = to(tiles(items(20, 32)));

    assertStopped(verify(breakage, PLAIN), INCONCLUSIVE, KNOWN_RECORDS);
    assertVerdict(verify(breakage.withConfirmed(truth(items(20, 23))), PLAIN), PROVEN);
  }

  @Test
  void aFieldThatNoConfirmedRowFillsStaysUnproven() {
    Proof proof = verify(to(tiles(items(20, 32))).withConfirmed(truth(items(22, 25))), PLAIN);

    assertVerdict(proof, INCONCLUSIVE);
    assertThat(proof.summary()).contains("note", "Confirm a row that has one");
    assertThat(reach(proof, "name").verdict()).isEqualTo(PROVEN);
  }

  @Test
  void confirmedRowsOutrankOldValues() {
    String longer = with("name: $(e).find('.t').text() + ' ' + $(e).find('.by').text()");
    Breakage corrected = redesign().withConfirmed(run(longer, redesign().page()).subList(0, 3));

    assertVerdict(verify(corrected, longer), PROVEN);
    assertStopped(verify(corrected, PLAIN), REFUTED, KNOWN_RECORDS);
  }

  @Test
  void editedValuesMayDiffer() {
    List<Item> edited =
        items(0, 12).stream()
            .map(item ->
                item.edited(
                    item.id() % 4 == 0 ? item.name() + " " + item.id() % 97 : item.name(),
                    item.price() + 50))
            .toList();

    Proof proof = verify(to(tiles(edited)), PLAIN);

    assertVerdict(proof, PROVEN);
    assertThat(reach(proof, "price").note()).contains("edited on the page in 12");
  }

  @Test
  void aStruckOutPriceIsNotThePriceThoughItIsTheKnownOne() {
    Breakage sale =
        to(
            page(
                items(0, 12),
                item ->
                    item.edited(item.name(), item.price() - 100)
                        .tile()
                        .replace(
                            "<span class=cost>", "<s>" + item.price() + "</s> <span class=cost>")));

    assertVerdict(verify(sale, PLAIN), PROVEN);
    assertStopped(verify(sale, with("price: Number($(e).find('s').text())")), REFUTED, GROUNDED);
  }

  @Test
  void aFieldThatIsGoneCanOnlyBeRetired() {
    Breakage gone =
        to(page(items(0, 12), item -> item.tile().replace(item.maker(), "Lot " + item.id() % 5)));
    Snapshot trimmed =
        new Snapshot(
            BEFORE,
            gone.baseline().rows().stream().map(row -> row.without(Set.of("maker"))).toList());
    Breakage retired =
        new Breakage(
            gone.live(), gone.page(), KEY, List.of(trimmed), List.of(), Set.of("maker"), List.of());

    assertThat(verify(gone, PLAIN).summary()).contains("maker", "retire the field");
    assertVerdict(verify(retired, with("maker: null")), PROVEN);
    assertStopped(verify(retired, PLAIN), REFUTED, SAME_SHAPE);
  }

  @Test
  void twoReadingsThatPartOnlyInANewRowAreSettledByConfirmingIt() {
    Breakage twice =
        to(
            page(
                items(3, 16),
                item ->
                    item.tile()
                        .replace(
                            "</div>",
                            "<span class=seller>"
                                + (item.id() == 7182 ? "Tern Supply" : item.maker())
                                + "</span></div>")));
    String seller = with("maker: $(e).find('.seller').text()");

    assertThat(verify(twice, PLAIN).summary())
        .contains("Two readings of maker", "/p/7182", "Tern Supply");
    assertVerdict(verify(twice, seller), INCONCLUSIVE);
    assertVerdict(verify(twice.withConfirmed(truth(items(14, 15))), PLAIN), PROVEN);
    assertVerdict(verify(twice.withConfirmed(truth(items(14, 15))), seller), REFUTED);
  }

  @Test
  void aBadgeThatOnlyANewRowHasIsNoPartOfItsName() {
    Breakage badged =
        to(
            page(
                items(3, 16),
                item ->
                    item.id() == 7182
                        ? item.tile().replace("</a></h3>", "</a> <small>Fresh</small></h3>")
                        : item.tile()));

    assertVerdict(verify(badged, PLAIN), PROVEN);
    assertVerdict(verify(badged, with("name: $(e).find('.t').text()")), INCONCLUSIVE);
  }

  @Test
  void advertsAndEchoesStayOut() {
    String advert = Item.of(30).tile().replace("</div>", "<em>Sponsored</em></div>");
    String rows = items(3, 16).stream().map(Item::tile).collect(joining());
    Breakage cluttered =
        to(
            page(
                "<div id=list>"
                    + advert
                    + rows
                    + "</div><aside>"
                    + Item.of(5).tile()
                    + Item.of(6).tile()
                    + "</aside>"));
    Function<String, Proof> selecting =
        selector ->
            verify(
                cluttered,
                patch("return $('" + selector + "').toArray().map((e) => read($, e, page));"));

    assertVerdict(selecting.apply("#list .tile:not(:has(em))"), PROVEN);
    assertStopped(selecting.apply("#list .tile"), REFUTED, COMPLETE);
    assertStopped(selecting.apply(".tile:not(:has(em))"), REFUTED, COMPLETE);
  }

  @Test
  void aSecondListOfNewRowsIsNotPassedOver() {
    Function<List<Item>, String> section =
        items -> "<section>" + items.stream().map(Item::tile).collect(joining()) + "</section>";
    Breakage split = to(page(section.apply(items(3, 12)) + section.apply(items(12, 16))));

    assertVerdict(verify(split, PLAIN), PROVEN);
    assertStopped(
        verify(
            split,
            patch(
                "return $('section').first().children().toArray().map((e) => read($, e, page));")),
        INCONCLUSIVE,
        COMPLETE);
  }

  @Test
  void aValueMayComeFromTheHeadingAboveItsRowsButNotFromAnother() {
    String groups =
        Stream.of(0, 1, 2)
            .map(n ->
                "<h2>"
                    + Item.of(n).maker()
                    + "</h2><div>"
                    + items(3, 16).stream()
                        .filter(item -> item.maker().equals(Item.of(n).maker()))
                        .map(item -> item.tile().replace(item.maker(), ""))
                        .collect(joining())
                    + "</div>")
            .collect(joining());

    assertVerdict(verify(to(page(groups)), with("maker: $(e).parent().prev().text()")), PROVEN);
    assertStopped(
        verify(to(page(groups)), with("maker: $('h2').first().text()")), REFUTED, GROUNDED);
  }

  @Test
  void rowsWithNoContainerAreProbedAsRuns() {
    Page after =
        page(
            items(3, 16),
            item ->
                item.tile()
                    .replaceAll("<div class=tile>.*?</a> (.*?</h3>)(.*)</div>", "$1<p>$2</p>"));

    Proof proof =
        verify(
            to(after),
            patch(
                "return $('h3').toArray().map((e) => read($, $('<div>').append($(e).clone(), $(e).next().clone()), page));"));

    assertVerdict(proof, PROVEN);
    assertThat(proof.checks().getLast().detail()).contains("rows are added");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void dataInAScriptIsProbedThere(boolean shownAsWell) {
    String json = Json.write(truth(items(3, 16))).replace("/", "\\/");
    Breakage moved =
        to(
            page(
                "<div>"
                    + (shownAsWell ? items(3, 16).stream().map(Item::tile).collect(joining()) : "")
                    + "</div><script>window.state = "
                    + json
                    + ";</script>"));
    String rows = "JSON.parse($('script').text().slice(15, -1))";

    Proof proof = verify(moved, patch("return " + rows + ";"));

    assertVerdict(proof, PROVEN);
    assertThat(proof.fields()).allMatch(Proof.Reach::probed);
    assertStopped(verify(moved, patch("return " + json + ";")), REFUTED, PROBES);
    assertStopped(verify(moved, patch("return " + rows + ".slice(0, 13);")), REFUTED, PROBES);
  }

  @Test
  void datesInWordsAreProbedInWords() {
    Page after =
        page(
            items(3, 16),
            item ->
                item.tile()
                    .replaceAll(
                        "class=on>[^<]*",
                        String.format(Locale.ENGLISH, "class=on>%tB %<te, %<tY", item.added())));

    Proof proof =
        verify(to(after), with("added: new Date($(e).find('.on').text()).toJSON()?.slice(0, 10)"));

    assertVerdict(proof, PROVEN);
    assertThat(reach(proof, "added").probed()).isTrue();
  }

  @Test
  void whereLastWeeksRankStandsBesideTheNewOneTheHeaderDecides() {
    IntFunction<Page> week =
        shift ->
            page(
                "<table><tr><th>Rank<th>Before<th>Name"
                    + IntStream.range(0, 9)
                        .mapToObj(n ->
                            "<tr><td>%d<td>%d<td><a href=/p/%d>%s</a>"
                                .formatted(
                                    (n + shift) % 9 + 1,
                                    (n + shift + 8) % 9 + 1,
                                    Item.of(n).id(),
                                    Item.of(n).name()))
                        .collect(joining())
                    + "</table>");
    IntFunction<String> column =
        n ->
            "function parse($) { return $('tr:has(td)').toArray().map((e) => ({rank: $(e).children().eq(%d).text(), url: $(e).find('a').attr('href')})); }"
                .formatted(n);
    Breakage breakage = breakage(column.apply(0), week.apply(0), week.apply(1));

    assertVerdict(verify(breakage, column.apply(0)), PROVEN);
    assertVerdict(verify(breakage, column.apply(1)), INCONCLUSIVE);
  }

  @Test
  void whereTheOldLayoutIsStillServedAPatchMustReadBoth() {
    Breakage one = redesign();
    Breakage both =
        new Breakage(
            one.live(),
            one.page(),
            KEY,
            one.baselines(),
            List.of(),
            Set.of(),
            List.of(new Snapshot(cards(items(2, 14)), truth(items(2, 14)))));

    assertThat(verify(both, PLAIN).summary()).contains("old layout");
    assertVerdict(
        verify(
            both,
            LIVE.replace("function parse", "function cards")
                + patch("return [...cards($, page), ...all($, page)];")),
        PROVEN);
  }

  @Test
  void aNameSplitOverTwoElementsKeepsItsSpace() {
    Breakage split =
        to(
            page(
                items(0, 12),
                item ->
                    item.tile()
                        .replace(
                            item.name(), "<b>" + item.name().replace(" ", "</b><i>") + "</i>")));

    assertStopped(verify(split, PLAIN), REFUTED, KNOWN_RECORDS);
    assertVerdict(
        verify(split, with("name: $(e).find('b').text() + ' ' + $(e).find('i').text()")), PROVEN);
  }

  @Test
  void aListThatHadOneRowIsStillAList() {
    Breakage grown = breakage(LIVE, cards(items(2, 3)), tiles(items(2, 5)));

    assertVerdict(verify(grown, PLAIN), PROVEN);
    assertStopped(verify(grown, patch("return all($, page).slice(0, 1);")), INCONCLUSIVE, COMPLETE);
  }

  @Test
  void aValueCutWhereNoKnownOneWasIsDoubted() {
    Breakage joined =
        to(
            page(
                items(3, 16),
                item ->
                    item.tile()
                        .replace(
                            item.maker(),
                            item.maker() + (item.id() == 7182 ? " (North)" : "") + " - in stock")));

    assertVerdict(verify(joined, with("maker: $(e).find('.by').text().split(' - ')[0]")), PROVEN);
    assertThat(verify(joined, with("maker: $(e).find('.by').text().split(/ [-(]/)[0]")).summary())
        .contains("cut out of", "(North)");
  }

  @Test
  void aSecondLinkInARowIsNotPassedOver() {
    String each =
        "function parse($) { return $('%s').toArray().map((a) => ({name: $(a).siblings('b').text(), maker: $(a).siblings('i').text(), url: $(a).attr('href')})); }";
    Function<Item, String> row =
        item ->
            "<p><b>%s</b> <i>%s</i> <a href=https://x.example/%d>File</a>"
                    .formatted(item.name(), item.maker(), item.id())
                + (item.id() % 9 == 0
                    ? "<a href=https://x.example/9" + item.id() + ">File</a>"
                    : "");
    Breakage breakage =
        breakage(each.formatted("p a"), page(items(0, 9), row), page(items(4, 14), row));

    assertVerdict(verify(breakage, each.formatted("main a")), PROVEN);
    assertStopped(verify(breakage, each.formatted("p a:first-of-type")), INCONCLUSIVE, COMPLETE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{}]",
        "[{}, {}, {}]",
        "[{url: null, name: []}, {name: [1, true, null]}]",
        "[{price: 1e300, added: '0000-00-00', url: 'http://'}]",
        "all($, page).map((r) => ({...r, name: [r.name], url: 7}))",
        "all($, page).map((r) => ({...r, name: $('body').text()}))"
      })
  void nonsenseIsRefutedWithOrWithoutExamples(String records) {
    Parser parser = new Parser(patch("return " + records + ";"));

    assertVerdict(verify(redesign(), parser.source()), REFUTED);
    assertThat(
            Verifier.verify(parser, BEFORE, List.of(), new Key(List.of()))
                .finish(SANDBOX)
                .proof()
                .verdict())
        .isNotEqualTo(PROVEN);
  }

  @Test
  void recordsOfOlderGenerationsAreEvidenceToo() {
    Breakage breakage = to(tiles(items(20, 32)));
    Snapshot older = new Snapshot(cards(items(18, 24)), truth(items(18, 24)));

    assertVerdict(
        verify(breakage.withBaselines(List.of(breakage.baseline(), older)), PLAIN), PROVEN);
  }

  @Test
  void recordsAreWithheldFromEightSurvivorsUpward() {
    Assignment many = Withholding.assign(to(tiles(items(4, 16))));

    assertThat(Withholding.assign(to(tiles(items(5, 16)))).withheldKeys()).isEmpty();
    assertThat(many.withheldKeys())
        .hasSize(2)
        .allMatch(row -> row.fields().keySet().equals(Set.of("url")));
    assertThat(many.breakage().baseline().rows())
        .hasSize(10)
        .noneMatch(row -> many.withheldKeys().contains(row.only(KEY.fields())));
  }

  @Test
  void aParsersErrorDoesNotCarryWithheldValuesOut() {
    String withheld = Withholding.assign(redesign()).withheldKeys().getFirst().get("url").plain();

    Proof proof =
        verify(redesign(), patch("throw new Error(all($, page).map((r) => r.url).join());"));

    assertThat(proof.summary()).contains("[withheld]").doesNotContain(withheld);
  }
}
