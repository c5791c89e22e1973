package dev.patchwright.activities.crawl;

import static java.util.Comparator.comparing;

import com.google.common.collect.Lists;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.KnownPage;
import dev.patchwright.core.source.Source;
import dev.patchwright.engine.induce.reading.Joined;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.crawl.CrawlActivities;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the last good reading of each of a source's pages, and puts their records together. */
public final class CrawlBooks implements CrawlActivities {
  /** Keeps a check's history small, and a first check from taking hours. */
  private static final int DETAIL_PAGES_OF_A_CHECK = 200;

  private final Store store;
  private final Blobs blobs;

  public CrawlBooks(Store store) {
    this.store = store;
    this.blobs = store.blobs();
  }

  @Override
  public @Nullable KnownPage recallPage(String source, String url) {
    return store.find(Tables.KNOWN_PAGES, KnownPage.id(source, url)).orElse(null);
  }

  @Override
  public void rememberPage(KnownPage page) {
    store.run(change -> change.put(Tables.KNOWN_PAGES, page));
  }

  @Override
  public @Nullable NextLink findNextLink(
      String source, Baseline read, String selector, int number, boolean trusted) {
    IndexedPage page = IndexedPage.of(read.page().load(blobs));
    return NextLinks.bySelector(page, selector)
        .map(url -> new NextLink(url, true))
        .or(() -> trusted ? Optional.empty() : knownSuccessor(source, page, read.count(), number))
        .orElse(null);
  }

  /** A redesign that kills the selector must not cut the list down to its first page unnoticed. */
  private Optional<NextLink> knownSuccessor(String name, IndexedPage page, int rows, int number) {
    Predicate<KnownPage> stillDue =
        known -> {
          Source source = store.source(name);
          boolean served = source.published().count() > (long) rows * number;
          return served && rows >= source.evidence().baselines().getFirst().count();
        };
    return store.list(Tables.KNOWN_PAGES.all().of(name).last(Crawl.Paging.HIGHEST_LIMIT)).stream()
        .filter(known -> known.number() == number + 1)
        .filter(stillDue.or(known -> NextLinks.linksTo(page, known.url())))
        .findFirst()
        .map(known -> new NextLink(known.url(), false));
  }

  @Override
  public @Nullable String suggestNextSelector(List<Turn> turns, @Nullable PageRef last) {
    return NextSelectors.making(
            Lists.transform(
                turns,
                turn -> new NextSelectors.Turn(IndexedPage.of(turn.from().load(blobs)), turn.to())),
            last == null ? null : IndexedPage.of(last.load(blobs)))
        .orElse(null);
  }

  @Override
  public Baseline joinPages(List<Baseline> pages) {
    List<Row> all = new ArrayList<>();
    Set<Row> earlier = new HashSet<>();
    for (Baseline page : pages) {
      // A list that grows between two fetches pushes a row onto the next page as well.
      List<Row> rows =
          blobs.getRows(page.rows()).stream().filter(row -> !earlier.contains(row)).toList();
      all.addAll(rows);
      earlier.addAll(rows);
    }
    return save(pages.getFirst().page(), all);
  }

  @Override
  public String firstLink(Hash rows, Crawl.Details details) {
    return details.firstLink(blobs.getRows(rows));
  }

  @Override
  public DetailPlan planDetails(String list, Hash rows, Crawl.Details details) {
    Grounds grounds = Grounds.of(store.source(Crawl.Details.sourceOf(list)));
    List<String> unread = new ArrayList<>();
    List<KnownPage> known = new ArrayList<>();
    for (String url : details.links(blobs.getRows(rows))) {
      KnownPage page = recallPage(grounds.source(), url);
      if (page == null || page.revision() != grounds.revision()) {
        unread.add(url);
      } else {
        known.add(page);
      }
    }
    known.sort(comparing(page -> page.output().page().fetchedAt()));
    Instant stale = store.now().minus(details.refresh());
    // The stalest is always fetched, so a break is seen although no row is new.
    long due =
        Math.max(
            1,
            known.stream()
                .filter(page -> page.output().page().fetchedAt().isBefore(stale))
                .count());
    return new DetailPlan(
        grounds,
        Stream.concat(unread.stream(), known.stream().limit(due).map(KnownPage::url))
            .limit(DETAIL_PAGES_OF_A_CHECK)
            .toList(),
        Math.max(0, unread.size() - DETAIL_PAGES_OF_A_CHECK),
        known.reversed().stream().limit(DETAIL_PAGES_OF_A_CHECK).map(KnownPage::url).toList());
  }

  @Override
  public Joined joinDetails(String list, Baseline rows, Crawl.Details details) {
    Source source = store.source(Crawl.Details.sourceOf(list));
    List<String> fields =
        Row.fieldsOf(
            source.evidence().baselines().stream()
                .flatMap(known -> blobs.getRows(known.rows()).stream())
                .map(row -> row.without(source.evidence().retired()))
                .toList());
    List<Row> joined = new ArrayList<>();
    List<Row> found = new ArrayList<>();
    for (Row row : blobs.getRows(rows.rows())) {
      Optional<Row> detail =
          Optional.ofNullable(recallPage(source.name(), row.get(details.link()).plain()))
              // A parser that was withdrawn since may have read it wrongly.
              .filter(page -> page.revision() == source.live().revision())
              .flatMap(page -> blobs.getRows(page.output().rows()).stream().findFirst());
      detail.ifPresent(found::add);
      Map<String, Value> values = new LinkedHashMap<>(row.fields());
      fields.forEach(field ->
          values.putIfAbsent(field, detail.map(it -> it.get(field)).orElse(new Value.Null())));
      joined.add(new Row(values));
    }
    return new Joined(save(rows.page(), joined), save(rows.page(), found));
  }

  private Baseline save(PageRef first, List<Row> rows) {
    return new Baseline(first, blobs.putJson(rows), rows.size(), null);
  }
}
