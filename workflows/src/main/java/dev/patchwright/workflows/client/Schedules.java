package dev.patchwright.workflows.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Source;
import dev.patchwright.workflows.check.CheckWorkflow;
import io.grpc.Status;
import io.temporal.api.enums.v1.ScheduleOverlapPolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.schedules.Schedule;
import io.temporal.client.schedules.ScheduleActionStartWorkflow;
import io.temporal.client.schedules.ScheduleAlreadyRunningException;
import io.temporal.client.schedules.ScheduleClient;
import io.temporal.client.schedules.ScheduleClientOptions;
import io.temporal.client.schedules.ScheduleException;
import io.temporal.client.schedules.ScheduleIntervalSpec;
import io.temporal.client.schedules.ScheduleListDescription;
import io.temporal.client.schedules.ScheduleOptions;
import io.temporal.client.schedules.SchedulePolicy;
import io.temporal.client.schedules.ScheduleSpec;
import io.temporal.client.schedules.ScheduleState;
import io.temporal.client.schedules.ScheduleUpdate;
import java.time.Duration;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Keeps one Temporal Schedule for each source that is fetched unasked. */
public final class Schedules {
  private static final String PREFIX = "patchwright-check-";
  private static final Duration CATCH_UP = Duration.ofMinutes(1);

  private final ScheduleClient schedules;

  public Schedules(WorkflowClient client) {
    this.schedules =
        ScheduleClient.newInstance(
            client.getWorkflowServiceStubs(),
            ScheduleClientOptions.newBuilder()
                .setNamespace(client.getOptions().getNamespace())
                .setDataConverter(Temporal.CONVERTER)
                .build());
  }

  /** Makes every schedule what the store says, and removes those that it does not call for. */
  public void reconcile(Supplier<List<Source>> sources) {
    Set<String> stale =
        schedules
            .listSchedules()
            .map(ScheduleListDescription::getScheduleId)
            .filter(id -> id.startsWith(PREFIX))
            .collect(Collectors.toCollection(HashSet::new));
    // Read second, or a source that another instance adds meanwhile would lose its schedule.
    for (Source source : sources.get()) {
      if (source.settings().every() != null) {
        follow(source);
        stale.remove(PREFIX + source.name());
      }
    }
    stale.forEach(this::delete);
  }

  /** Safe to repeat. */
  public void follow(Source source) {
    Cadence every = source.settings().every();
    String id = PREFIX + source.name();
    if (every == null) {
      delete(id);
      return;
    }
    Schedule schedule = schedule(id, source, every);
    try {
      schedules.createSchedule(id, schedule, ScheduleOptions.newBuilder().build());
    } catch (ScheduleAlreadyRunningException _) {
      schedules.getHandle(id).update(_ -> new ScheduleUpdate(schedule));
    }
  }

  /** Safe to repeat. */
  public void remove(String source) {
    delete(PREFIX + source);
  }

  private void delete(String id) {
    try {
      schedules.getHandle(id).delete();
    } catch (ScheduleException e) {
      if (Status.fromThrowable(e).getCode() != Status.Code.NOT_FOUND) {
        throw e;
      }
    }
  }

  private static ScheduleSpec times(String id, Cadence every) {
    ScheduleSpec.Builder spec =
        ScheduleSpec.newBuilder().setJitter(every.shortestGap().dividedBy(10));
    return switch (every) {
      case Cadence.Cron(String fields, ZoneId zone) ->
          spec.setCronExpressions(List.of(fields)).setTimeZoneName(zone.getId()).build();
      case Cadence.Interval(Duration gap) -> {
        // Intervals align to the epoch, so without an offset a whole fleet would start at once.
        long offset = Math.floorMod(Hash.of(id.getBytes(UTF_8)).hex().hashCode(), gap.toSeconds());
        yield spec.setIntervals(List.of(new ScheduleIntervalSpec(gap, Duration.ofSeconds(offset))))
            .build();
      }
    };
  }

  private static Schedule schedule(String id, Source source, Cadence every) {
    return Schedule.newBuilder()
        .setAction(
            ScheduleActionStartWorkflow.newBuilder()
                .setWorkflowType(CheckWorkflow.class)
                // The SDK can't read back an action that has a summary and no details.
                .setOptions(
                    Runs.options(id, "check", source.name()).setStaticDetails("Scheduled.").build())
                .setArguments(new CheckWorkflow.Order(source.name(), null, null, null, true))
                .build())
        .setSpec(times(id, every))
        .setPolicy(
            SchedulePolicy.newBuilder()
                .setOverlap(ScheduleOverlapPolicy.SCHEDULE_OVERLAP_POLICY_SKIP)
                .setCatchupWindow(CATCH_UP)
                .build())
        .setState(ScheduleState.newBuilder().setPaused(source.settings().paused()).build())
        .build();
  }
}
