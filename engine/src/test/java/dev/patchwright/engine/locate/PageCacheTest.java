package dev.patchwright.engine.locate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PageCacheTest {
  @Test
  void aFullCacheKeepsTheNewestPagesAndDropsTheOldest() {
    List<Page> pages =
        IntStream.range(0, 300)
            .mapToObj(i -> Page.of("https://shop.example/", Instant.EPOCH, "<p>Lamp " + i))
            .toList();
    List<IndexedPage> first = pages.stream().map(IndexedPage::of).toList();

    assertThat(IntStream.range(280, 300))
        .allMatch(i -> IndexedPage.of(pages.get(i)).equals(first.get(i)));
    assertThat(IndexedPage.of(pages.getFirst())).isNotSameAs(first.getFirst());
  }
}
