package dev.patchwright.ui.desk;

import dev.patchwright.store.Store;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Schedules;
import io.temporal.client.WorkflowClient;

/** The operator's actions, by what they act on. */
public record Desk(
    Store store, Workbench workbench, SourceDesk sources, RepairDesk repairs, FileDesk files) {
  public static Desk on(Store store, WorkflowClient client) {
    Runs runs = new Runs(client);
    Schedules schedules = new Schedules(client);
    SourceDesk sources = new SourceDesk(store, runs, schedules);
    RepairDesk repairs = new RepairDesk(store, runs);
    return new Desk(
        store,
        new Workbench(store, runs),
        sources,
        repairs,
        new FileDesk(store, sources, schedules, new ParserEdits(store, runs, repairs)));
  }

  public OutsideJobs outsideJobs() {
    return new OutsideJobs(store, workbench, sources);
  }
}
