package dev.patchwright.activities.store;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.rules.Gaps;
import dev.patchwright.workflows.backfill.BackfillActivities;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the pages of a source's gap, and enters what they held. */
public final class BackfillBooks implements BackfillActivities {
  private static final int CHECKS_AT_A_TIME = 100;

  private final Store store;

  public BackfillBooks(Store store) {
    this.store = store;
  }

  @Override
  public @Nullable Gap planBackfill(String id, Instant after) {
    Repair repair = store.repair(id);
    Source source = store.find(Tables.SOURCES, repair.source()).orElse(null);
    if (source == null
        || source.live().revision() != repair.dossier().revision() + 1
        || source.settings().origin() == Origin.DETAILS) {
      return null;
    }
    List<PageRef> pages =
        store
            .list(
                Tables.CHECKS
                    .all()
                    .of(source.name())
                    .tagged(Outcome.DRIFTED.toString())
                    .after(Table.Index.position(after))
                    .before(Table.Index.position(repair.status().at()))
                    .first(CHECKS_AT_A_TIME))
            .stream()
            .map(check -> requireNonNull(check.output()).page())
            .toList();
    // Of a run of equal pages the last is kept, since the next stretch starts after it.
    return new Gap(
        Grounds.of(source),
        IntStream.range(0, pages.size())
            .filter(i -> i == pages.size() - 1 || !pages.get(i).sameAs(pages.get(i + 1)))
            .mapToObj(pages::get)
            .toList());
  }

  @Override
  public void fillGap(String id, List<Baseline> pages) {
    store.run(change -> Gaps.fill(change, store.blobs(), id, pages));
  }
}
