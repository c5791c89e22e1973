package dev.patchwright.activities.store;

import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.browse.BrowserRunActivities;

public final class BrowserRunBooks implements BrowserRunActivities {
  private final Store store;

  public BrowserRunBooks(Store store) {
    this.store = store;
  }

  @Override
  public void recordBrowserRun(BrowserRun run) {
    store.run(change -> change.put(Tables.BROWSER_RUNS, run));
  }
}
