package dev.patchwright.ui.desk;

import dev.patchwright.store.Store;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Schedules;
import io.temporal.client.WorkflowClient;

/** The operator's actions, by what they act on. */
public record Desk(Store store, Workbench workbench, SourceDesk sources, RepairDesk repairs) {
  public static Desk on(Store store, WorkflowClient client) {
    Runs runs = new Runs(client);
    return new Desk(
        store,
        new Workbench(store, runs),
        new SourceDesk(store, runs, new Schedules(client)),
        new RepairDesk(store, runs));
  }

  public OutsideJobs outsideJobs() {
    return new OutsideJobs(store, workbench, sources);
  }
}
