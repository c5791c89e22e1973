package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.activities.MainWorker;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.workflows.Stubs;
import io.temporal.activity.ActivityInterface;
import io.temporal.client.WorkflowOptions;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerOptions;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Which failures of a step on the store are ridden out. */
class RetriesTest {
  @AutoClose
  private final TestWorkflowEnvironment temporal =
      TestWorkflowEnvironment.newInstance(
          TestEnvironmentOptions.newBuilder()
              .setWorkerFactoryOptions(MainWorker.factoryOptions())
              .build());

  private final AtomicInteger tries = new AtomicInteger();

  @ActivityInterface
  public interface Books {
    void write();
  }

  @WorkflowInterface
  public interface Errand {
    @WorkflowMethod
    void run();

    final class Impl implements Errand {
      @Override
      public void run() {
        Stubs.onStore(Books.class).write();
      }
    }
  }

  private void runFailingThreeTimesWith(RuntimeException failure) {
    Worker worker =
        temporal.newWorker(
            "errands",
            WorkerOptions.newBuilder().setDefaultDeadlockDetectionTimeout(60_000).build());
    worker.registerWorkflowImplementationTypes(Errand.Impl.class);
    worker.registerActivitiesImplementations(
        new Books() {
          @Override
          public void write() {
            if (tries.incrementAndGet() <= 3) {
              throw failure;
            }
          }
        });
    temporal.start();
    temporal
        .getWorkflowClient()
        .newWorkflowStub(Errand.class, WorkflowOptions.newBuilder().setTaskQueue("errands").build())
        .run();
  }

  @Test
  void aDefectSoonEndsTheRun() {
    assertThatThrownBy(() -> runFailingThreeTimesWith(new IllegalStateException("A slip.")))
        .hasStackTraceContaining("A slip.");
    assertThat(tries).hasValue(3);
  }

  @Test
  void anOutageIsRiddenOut() {
    runFailingThreeTimesWith(new StoreFailure("The disk is full.", new IOException()));
    assertThat(tries).hasValue(4);
  }
}
