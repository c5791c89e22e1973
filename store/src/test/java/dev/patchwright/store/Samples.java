package dev.patchwright.store;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.rules.Sources;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A source and its pages, for tests of the store's rules. */
public final class Samples {
  public static final Instant START = Instant.parse("2027-01-01T00:00:00Z");
  public static final String NAME = "jobs";

  private Samples() {}

  public static Source addSource(Store store) {
    Baseline first = output(store, START, "first");
    return store.change(change ->
        new Sources(change, store.blobs())
            .add(
                NAME,
                Settings.of(Request.get("https://example.com/"), null),
                store.blobs().put(Blob.of("v1")),
                Key.parse("title"),
                first,
                "tester"));
  }

  public static Baseline output(Store store, Instant at, String title) {
    PageRef page = Page.of("https://example.com/", at, "<h1>" + title).saveTo(store.blobs());
    return new Baseline(
        page,
        store.blobs().putJson(List.of(Map.of("title", title))),
        1,
        store.blobs().putJson(Trace.EMPTY));
  }
}
