package dev.patchwright.activities.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.locate.IndexedPage;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class NextSelectorsTest {
  private static IndexedPage page(int number, String content) {
    return IndexedPage.of(Page.of(address(number), Instant.EPOCH, content));
  }

  private static String address(int number) {
    return "https://shop.test/list?p=" + number;
  }

  @Test
  void passesOverALinkThatIsTheNextOnlyOnTheFirstPage() {
    IndexedPage first =
        page(1, "<nav><a class=step href=?p=2>2</a> <a class=step href=?p=2>Onward</a></nav>");
    IndexedPage second =
        page(2, "<nav><a class=step href=?p=1>1</a> <a class=step href=?p=3>Onward</a></nav>");

    assertThat(
            NextSelectors.making(
                List.of(
                    new NextSelectors.Turn(first, address(2)),
                    new NextSelectors.Turn(second, address(3))),
                null))
        .get()
        .asString()
        .contains("Onward");
  }

  @Test
  void prefersOneThatFindsNothingOnTheLastPage() {
    IndexedPage first = page(1, "<a class=pager href=?p=2>Onward</a>");
    IndexedPage last = page(2, "<a class=pager href=?p=1>Back</a>");

    assertThat(NextSelectors.making(List.of(new NextSelectors.Turn(first, address(2))), last))
        .get()
        .asString()
        .contains("Onward");
  }

  @Test
  void givesAPointerForJsonAndNothingWhereNoLinkIsLeft() {
    IndexedPage json =
        page(1, "{\"items\": [], \"paging\": {\"after\": \"%s\"}}".formatted(address(2)));

    assertThat(NextSelectors.making(List.of(new NextSelectors.Turn(json, address(2))), null))
        .contains("/paging/after");
    assertThat(
            NextSelectors.making(
                List.of(new NextSelectors.Turn(page(1, "<button>More</button>"), address(2))),
                null))
        .isEmpty();
  }
}
