package dev.patchwright.bench.server;

import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Temporal;
import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityOptions;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A workflow with a pushed check's shape that does nothing: what Temporal alone costs. */
public final class EmptyCheck implements AutoCloseable {
  private static final String MAIN = "bench-main";
  private static final String SECOND = "bench-second";

  private final WorkflowClient client;
  private final WorkerFactory workers;

  @ActivityInterface
  public interface Idleness {
    void idle();
  }

  @WorkflowInterface
  public interface Shape {
    @WorkflowMethod
    void run();
  }

  /** Plan, inspect, the sandbox's queue, inspect again, record. */
  public static final class Steps implements Shape {
    @Override
    public void run() {
      Idleness local = Stubs.onStore(Idleness.class);
      local.idle();
      local.idle();
      Workflow.newActivityStub(
              Idleness.class,
              ActivityOptions.newBuilder()
                  .setTaskQueue(SECOND)
                  .setStartToCloseTimeout(Duration.ofMinutes(1))
                  .build())
          .idle();
      local.idle();
      local.idle();
    }
  }

  EmptyCheck(String temporal) {
    client = Temporal.client(Connection.local(temporal));
    workers = WorkerFactory.newInstance(client);
    Idleness nothing = () -> {};
    Worker main = workers.newWorker(MAIN);
    main.registerWorkflowImplementationTypes(Steps.class);
    main.registerActivitiesImplementations(nothing);
    workers.newWorker(SECOND).registerActivitiesImplementations(nothing);
    workers.start();
  }

  void run() {
    client
        .newWorkflowStub(
            Shape.class,
            WorkflowOptions.newBuilder().setTaskQueue(MAIN).setDisableEagerExecution(false).build())
        .run();
  }

  @Override
  public void close() {
    workers.shutdownNow();
    workers.awaitTermination(5, TimeUnit.SECONDS);
    client.getWorkflowServiceStubs().shutdownNow();
  }
}
