package dev.patchwright.activities;

import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Schedules;
import io.grpc.Status;
import io.temporal.client.WorkflowClient;
import io.temporal.client.schedules.ScheduleException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The store is the record: this tells Temporal whatever a crash or an outage kept from it. */
public final class Reconciler {
  private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
  private static final String CAUGHT_UP = "last-event-told-to-temporal";
  private static final int EVENTS_AT_ONCE = 500;
  private static final Set<Event.Kind> ENDS_FROM_OUTSIDE =
      Set.of(Event.Kind.SUPERSEDED, Event.Kind.RECOVERED);
  private static final Set<Event.Kind> CHANGES_A_SCHEDULE =
      Set.of(Event.Kind.ADDED, Event.Kind.CONFIGURED, Event.Kind.DELETED);

  private final Store store;
  private final Runs runs;
  private final Schedules schedules;

  public Reconciler(Store store, WorkflowClient client) {
    this.store = store;
    this.runs = new Runs(client);
    this.schedules = new Schedules(client);
  }

  public void startWorking() {
    store
        .list(Tables.REPAIRS.all().tagged(State.WORKING.toString()))
        .forEach(repair -> runs.carryOut(opening(repair)));
  }

  /**
   * Gives a run to each waiting repair that has none, as after an import or the loss of Temporal.
   */
  public void resumeWaiting() {
    List<Handover> waiting = new ArrayList<>();
    store
        .snapshot(snapshot -> {
          snapshot.forEach(
              Tables.REPAIRS,
              repair -> {
                if (repair.state().waiting()) {
                  waiting.add(opening(repair));
                }
              });
          return waiting;
        })
        .forEach(runs::carryOut);
  }

  public void setSchedules() {
    schedules.reconcile(() -> store.list(Tables.SOURCES.all()));
  }

  /** Ends the runs and sets the schedules that the log has touched since the last time. */
  public void catchUp() {
    List<Event> events;
    do {
      long told = Tables.Counter.read(store, CAUGHT_UP);
      events = store.list(Tables.EVENTS.all().after(told).first(EVENTS_AT_ONCE));
      if (!events.isEmpty()) {
        tell(events);
      }
    } while (events.size() == EVENTS_AT_ONCE);
  }

  private void tell(List<Event> events) {
    events.stream()
        .filter(event -> ENDS_FROM_OUTSIDE.contains(event.kind()))
        .forEach(event -> runs.carryOut(new Handover(event.source(), event.repair(), null)));
    events.stream()
        .filter(event -> CHANGES_A_SCHEDULE.contains(event.kind()))
        .map(Event::source)
        .distinct()
        .forEach(this::setSchedule);
    // A slower worker may set it back, which only repeats these calls.
    store.run(change ->
        change.put(Tables.COUNTERS, new Tables.Counter(CAUGHT_UP, events.getLast().number())));
  }

  private void setSchedule(String source) {
    try {
      store
          .find(Tables.SOURCES, source)
          .ifPresentOrElse(schedules::follow, () -> schedules.remove(source));
    } catch (ScheduleException e) {
      if (Status.fromThrowable(e).getCode() != Status.Code.INVALID_ARGUMENT) {
        throw e;
      }
      LOG.warn("Temporal refuses the schedule of {}. Give it another.", source, e);
    }
  }

  private static Handover opening(Repair repair) {
    return new Handover(repair.source(), null, repair.id());
  }
}
