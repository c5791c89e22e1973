package dev.patchwright.ui;

import dev.patchwright.core.Ids;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.rules.Checks;
import dev.patchwright.store.rules.Sources;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives a store sources, checks and repairs, through its own rules. */
public final class History {
  private static final Parser PARSER = new Parser("function parse($) { return []; }\n");

  private final Store store;

  public History(Store store) {
    this.store = store;
  }

  public void add(String name, String url) {
    Baseline first = output(url, 12);
    Settings settings = Settings.of(Request.get(url), Cadence.parse("1h"));
    store.run(change ->
        new Sources(change, store.blobs())
            .add(
                name,
                settings,
                store.blobs().put(PARSER.blob()),
                Key.parse("title"),
                first,
                "operator"));
  }

  public void checkFinds(String name, Outcome outcome, int rows) {
    check(name, Judgement.of(outcome, "The page is " + outcome + "."), rows);
  }

  /** Returns the repair that it opens. */
  public String breaks(String name, String deadSelector, String dollars) {
    Finding finding =
        new Finding(Finding.Kind.ROWS_LOST, null, "12 rows", "none came", null, deadSelector);
    check(name, new Judgement(Outcome.DRIFTED, finding.sentence(), List.of(finding)), 0);
    String repair = store.source(name).openRepair();
    store.run(
        change -> change.put(change.repair(repair).with(new Cost(1, new BigDecimal(dollars)))));
    return repair;
  }

  public void recovers(String name) {
    while (store.source(name).incident() != null) {
      checkFinds(name, Outcome.HEALTHY, 12);
    }
  }

  private void check(String name, Judgement judgement, int rows) {
    Source source = store.source(name);
    Inspection inspection =
        Inspection.of(judgement, output(source.settings().request().url(), rows), null);
    store.run(change ->
        new Checks(change, store.blobs()).record(Ids.next(), Grounds.of(source), inspection, null));
  }

  private Baseline output(String url, int count) {
    List<Row> rows =
        IntStream.range(0, count)
            .mapToObj(i -> new Row(Map.of("title", Value.of("Role " + i))))
            .toList();
    PageRef page = Page.of(url, store.now(), "<h2>Roles</h2>").saveTo(store.blobs());
    return new Baseline(
        page, store.blobs().putJson(rows), count, store.blobs().putJson(Trace.EMPTY));
  }
}
