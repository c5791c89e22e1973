package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.reflect.Reflection;
import dev.patchwright.activities.MainWorker;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.engine.EngineActivities;
import dev.patchwright.workflows.repair.RepairActivities;
import dev.patchwright.workflows.repair.RepairWorkflow;
import dev.patchwright.workflows.repair.RepairWorkflowImpl;
import io.temporal.activity.ActivityInterface;
import io.temporal.client.WorkflowOptions;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerOptions;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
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

  private Worker worker() {
    return temporal.newWorker(
        "errands", WorkerOptions.newBuilder().setDefaultDeadlockDetectionTimeout(60_000).build());
  }

  private <W> W stub(Class<W> type) {
    return temporal
        .getWorkflowClient()
        .newWorkflowStub(type, WorkflowOptions.newBuilder().setTaskQueue("errands").build());
  }

  private void runFailingThreeTimesWith(RuntimeException failure) {
    Worker worker = worker();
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
    stub(Errand.class).run();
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

  @WorkflowInterface
  public interface Search {
    @WorkflowMethod
    boolean run();

    final class Impl implements Search {
      @Override
      public boolean run() {
        return Stubs.engine().knowsRecords(null);
      }
    }
  }

  @Test
  void theEngineRidesOutAPassingOutageOfTheBlobs() {
    Worker worker = worker();
    worker.registerWorkflowImplementationTypes(Search.Impl.class);
    worker.registerActivitiesImplementations(
        Reflection.newProxy(
            EngineActivities.class,
            (_, _, _) -> {
              if (tries.incrementAndGet() <= 4) {
                throw new StoreFailure("The store is away.", new IOException());
              }
              return true;
            }));
    temporal.start();

    assertThat(stub(Search.class).run()).isTrue();
  }

  @Test
  void aRepairThatMeetsADefectIsGivenUpWithTheCause() {
    List<Object> givenUp = new CopyOnWriteArrayList<>();
    Worker worker = worker();
    worker.registerWorkflowImplementationTypes(RepairWorkflowImpl.class);
    worker.registerActivitiesImplementations(
        Reflection.newProxy(
            RepairActivities.class,
            (_, method, arguments) ->
                switch (method.getName()) {
                  case "giveUp" -> givenUp.addAll(List.of(arguments));
                  case "readState" -> State.UNPROVEN;
                  default -> {
                    if (givenUp.isEmpty()) {
                      throw new AssertionError("A slip.");
                    }
                    yield null;
                  }
                }));
    temporal.start();

    assertThat(stub(RepairWorkflow.class).run("r1")).isEqualTo(State.UNPROVEN);
    assertThat(givenUp).containsExactly("r1", "java.lang.AssertionError: A slip.");
  }
}
