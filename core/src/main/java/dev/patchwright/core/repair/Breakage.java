package dev.patchwright.core.repair;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import java.util.Set;

/**
 * Everything that is known about one break.
 *
 * @param page the page that broke the live parser
 * @param baselines newest first, at least one, with retired fields taken out. The live parser reads
 *     the first one rightly; older ones may be in an earlier layout.
 * @param confirmed rows that a person says are right for {@code page}: some of its rows, or all
 * @param retired fields that an operator has given up on; a patch leaves them out or empty
 * @param oldLayout pages that the live parser has read rightly since the break, as in an A/B test;
 *     a patch must read them too
 */
public record Breakage(
    Parser live,
    Page page,
    Key key,
    List<Snapshot> baselines,
    List<Row> confirmed,
    Set<String> retired,
    List<Snapshot> oldLayout) {
  public static Breakage of(Parser live, Snapshot before, Page after, Key key) {
    return new Breakage(live, after, key, List.of(before), List.of(), Set.of(), List.of());
  }

  public Snapshot baseline() {
    return baselines.getFirst();
  }

  public Breakage withConfirmed(List<Row> rows) {
    return new Breakage(live, page, key, baselines, rows, retired, oldLayout);
  }

  public Breakage withBaselines(List<Snapshot> others) {
    return new Breakage(live, page, key, others, confirmed, retired, oldLayout);
  }
}
