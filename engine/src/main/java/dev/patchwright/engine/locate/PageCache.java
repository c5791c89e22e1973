package dev.patchwright.engine.locate;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The pages that were indexed lately, and those that are about to be needed. */
public final class PageCache {
  /** The tree and all indexes take about this many bytes for each byte of HTML. */
  private static final int GROWTH = 30;

  /** A small page is quickly indexed again, so a fleet of them must not fill the memory. */
  private static final int LEAST_WEIGHT = 100_000;

  private static final long MOST_HTML =
      Math.min(Runtime.getRuntime().maxMemory() / 3, 256L << 20) / GROWTH;

  /** The page is parsed at its first use, outside the cache's lock. */
  private record Entry(int bytes, Supplier<IndexedPage> indexed) {}

  /** The oldest goes first. Caffeine, once full, would turn the newest away as seldom used. */
  private static final Cache<PageRef, Entry> CACHE =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MOST_HTML)
          .weigher((PageRef _, Entry entry) -> Math.max(entry.bytes(), LEAST_WEIGHT))
          .expireAfterAccess(Duration.ofHours(1))
          .softValues()
          .build();

  private PageCache() {}

  static IndexedPage get(Page page) {
    return CACHE.asMap().computeIfAbsent(page.ref(), _ -> entryOf(page)).indexed().get();
  }

  private static Entry entryOf(Page page) {
    return new Entry(page.body().size(), Suppliers.memoize(() -> new IndexedPage(page)));
  }

  /** Parses the pages on another thread, for a caller that is about to wait anyway. */
  public static void parseAhead(Page... pages) {
    ahead(PageCache::get, pages);
  }

  /** The same, with all their indexes. */
  public static void indexAhead(Page... pages) {
    ahead(page -> get(page).buildIndexes(), pages);
  }

  /** Pages that the cache would drop before they are needed are left alone. */
  private static void ahead(Consumer<Page> work, Page... pages) {
    if (Stream.of(pages).mapToLong(page -> page.body().size()).sum() <= MOST_HTML) {
      Thread.ofPlatform().daemon().name("read-ahead").start(() -> Stream.of(pages).forEach(work));
    }
  }
}
