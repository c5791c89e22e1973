package dev.patchwright.workflows.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.source.Source;
import dev.patchwright.workflows.check.CheckWorkflow;
import io.temporal.api.enums.v1.ScheduleOverlapPolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.schedules.Schedule;
import io.temporal.client.schedules.ScheduleActionStartWorkflow;
import io.temporal.client.schedules.ScheduleAlreadyRunningException;
import io.temporal.client.schedules.ScheduleClient;
import io.temporal.client.schedules.ScheduleClientOptions;
import io.temporal.client.schedules.ScheduleIntervalSpec;
import io.temporal.client.schedules.ScheduleOptions;
import io.temporal.client.schedules.SchedulePolicy;
import io.temporal.client.schedules.ScheduleSpec;
import io.temporal.client.schedules.ScheduleState;
import io.temporal.client.schedules.ScheduleUpdate;
import java.time.Duration;
import java.util.List;

/** Keeps one Temporal Schedule for each source that is fetched unasked. */
public final class Schedules {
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

  /** Safe to repeat. */
  public void follow(Source source) {
    Duration every = source.settings().every();
    if (every == null) {
      return;
    }
    String id = "check-" + source.name();
    Schedule schedule = schedule(id, source, every);
    try {
      schedules.createSchedule(id, schedule, ScheduleOptions.newBuilder().build());
    } catch (ScheduleAlreadyRunningException _) {
      schedules.getHandle(id).update(_ -> new ScheduleUpdate(schedule));
    }
  }

  private static Schedule schedule(String id, Source source, Duration every) {
    // Intervals align to the epoch, so without an offset a whole fleet would start at once.
    Duration offset =
        Duration.ofSeconds(
            Math.floorMod(Hash.of(id.getBytes(UTF_8)).hashCode(), every.toSeconds()));
    return Schedule.newBuilder()
        .setAction(
            ScheduleActionStartWorkflow.newBuilder()
                .setWorkflowType(CheckWorkflow.class)
                // The SDK can't read back an action that has a summary and no details.
                .setOptions(
                    Runs.options(id, "check", source.name()).setStaticDetails("Scheduled.").build())
                .setArguments(new CheckWorkflow.Order(source.name(), null, null, null, true))
                .build())
        .setSpec(
            ScheduleSpec.newBuilder()
                .setIntervals(List.of(new ScheduleIntervalSpec(every, offset)))
                .setJitter(every.dividedBy(10))
                .build())
        .setPolicy(
            SchedulePolicy.newBuilder()
                .setOverlap(ScheduleOverlapPolicy.SCHEDULE_OVERLAP_POLICY_SKIP)
                .setCatchupWindow(CATCH_UP)
                .build())
        .setState(ScheduleState.newBuilder().setPaused(source.settings().paused()).build())
        .build();
  }
}
