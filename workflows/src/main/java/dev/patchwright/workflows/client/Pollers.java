package dev.patchwright.workflows.client;

import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.PollerInfo;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Asks Temporal which workers are there. */
public final class Pollers {
  /** A poll lasts a minute at most, but Temporal lists a worker for five after its last. */
  private static final Duration ALIVE_WITHIN = Duration.ofSeconds(90);

  private Pollers() {}

  /** The identities of the queue's workers; none where Temporal does not answer. */
  public static List<String> of(WorkflowClient client, String queue) {
    return ask(client, queue).orElse(List.of());
  }

  /** Only where Temporal itself says that there is none. */
  static boolean areGone(WorkflowClient client, String queue) {
    return ask(client, queue).filter(List::isEmpty).isPresent();
  }

  private static Optional<List<String>> ask(WorkflowClient client, String queue) {
    DescribeTaskQueueRequest request =
        DescribeTaskQueueRequest.newBuilder()
            .setNamespace(client.getOptions().getNamespace())
            .setTaskQueue(TaskQueue.newBuilder().setName(queue))
            .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY)
            .build();
    long oldest = Instant.now().minus(ALIVE_WITHIN).getEpochSecond();
    try {
      return Optional.of(
          client
              .getWorkflowServiceStubs()
              .blockingStub()
              .withDeadlineAfter(3, TimeUnit.SECONDS)
              .describeTaskQueue(request)
              .getPollersList()
              .stream()
              .filter(poller -> poller.getLastAccessTime().getSeconds() >= oldest)
              .map(PollerInfo::getIdentity)
              .toList());
    } catch (StatusRuntimeException _) {
      return Optional.empty();
    }
  }
}
