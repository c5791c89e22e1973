package dev.patchwright.engine.proof;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.engine.induce.Learner;
import dev.patchwright.engine.proof.Shop.Item;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Redesigns after which a value is on the page only in a form that is meant for machines. */
class EncodedValuesTest {
  private static final List<Item> ITEMS = Shop.items(3, 16);

  @Test
  void pricesInCentsAreReadFromAnAttribute() {
    assertRepairs(
        Shop.page(
            ITEMS,
            item ->
                item.tile()
                    .replaceFirst(
                        "class=cost>.*?<",
                        "class=cost data-price=%d00><".formatted(item.price()))));
  }

  @Test
  void pricesInCentsAreReadFromThePagesState() {
    String items =
        ITEMS.stream()
            .map(item ->
                "{'title':'%s','by':'%s','price':{'value':%d00,'currency':'USD'},'on':'%s','path':'/p/%d','hint':'%s'}"
                    .formatted(
                        item.name(),
                        item.maker(),
                        item.price(),
                        item.added(),
                        item.id(),
                        item.note())
                    .replace('\'', '"'))
            .collect(joining(","));

    assertRepairs(
        Shop.page("<script id=state type=application/json>{\"items\":[" + items + "]}</script>"));
  }

  @Test
  void linksAreTakenOutOfARedirectWhereTheyHaveOne() {
    Function<Item, String> wrapped =
        item ->
            item.tile()
                .replace(
                    "href=/p/" + item.id(),
                    "href='/out?from=list&amp;url=https%3A%2F%2Fshop.example%2Fp%2F"
                        + item.id()
                        + "&amp;v=2'");

    assertRepairs(
        Shop.page(ITEMS, item -> item.equals(Item.of(14)) ? item.tile() : wrapped.apply(item)));
  }

  @Test
  void aParserThatLeavesPricesInCentsIsRefuted() {
    Page after =
        Shop.page(
            ITEMS,
            item ->
                item.tile()
                    .replaceFirst(
                        "class=cost>.*?<", "class=cost data-price=%d00><".formatted(item.price())));
    String patch =
        Shop.patch("return all($, page);")
            .replace("('.cost').text()", "('.cost').attr('data-price')");

    Shop.assertStopped(
        Shop.verify(breakage(after), patch), Verdict.REFUTED, Proof.Name.KNOWN_RECORDS);
  }

  @Test
  void centsAreLearnedFromExamples() {
    Page page =
        Shop.page(
            "<ul><li data-cents=1250>Stool<li data-cents=799>Ladle<li data-cents=5>Peg<li data-cents=120000>Bench</ul>");
    List<Row> rows =
        List.of(
            Json.read(
                """
                [{"name":"Stool","price":12.5},{"name":"Ladle","price":7.99},{"name":"Peg","price":0.05},{"name":"Bench","price":1200}]
                """,
                Row[].class));

    assertThat(Learner.learn(page, rows.subList(0, 2), true).finish(Shop.SANDBOX))
        .isInstanceOfSatisfying(
            Learning.Learned.class, learned -> assertThat(learned.records()).isEqualTo(rows));
  }

  private static Breakage breakage(Page after) {
    return Shop.breakage(Shop.LIVE, Shop.cards(Shop.items(0, 12)), after);
  }

  private static void assertRepairs(Page after) {
    Shop.assertInduced(breakage(after), ITEMS);
  }
}
