package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.browse.Action;
import dev.patchwright.core.browse.BrowserStep;
import dev.patchwright.core.browse.Browsing;
import dev.patchwright.core.fetch.Clearance;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.browse.BrowserActivities;
import dev.patchwright.workflows.browse.BrowserSupply;
import dev.patchwright.workflows.browse.Dispatch;
import dev.patchwright.workflows.fetch.Fetched;
import io.temporal.client.WorkflowOptions;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens to a request with steps when the browser worker is missing or fails. */
class BrowserDispatchTest {
  @WorkflowInterface
  public interface Browse {
    @WorkflowMethod
    Fetched run(Request request);
  }

  public static final class BrowseImpl implements Browse {
    @Override
    public Fetched run(Request request) {
      return new Dispatch().browse("jobs", request, new Clearance("test", ""), Duration.ZERO);
    }
  }

  @AutoClose
  private final TestWorkflowEnvironment temporal =
      TestWorkflowEnvironment.newInstance(
          TestEnvironmentOptions.newBuilder()
              .setWorkflowClientOptions(
                  dev.patchwright.workflows.client.Temporal.clientOptions().build())
              .build());

  private String reason(BrowserSupply supply, boolean repeatable) {
    Worker main = temporal.newWorker(Queues.MAIN);
    main.registerWorkflowImplementationTypes(BrowseImpl.class);
    main.registerActivitiesImplementations(supply);
    temporal.start();
    List<BrowserStep> steps = List.of(BrowserStep.of(new Action.Click("#save", null, false)));
    Fetched fetched =
        temporal
            .getWorkflowClient()
            .newWorkflowStub(
                Browse.class, WorkflowOptions.newBuilder().setTaskQueue(Queues.MAIN).build())
            .run(
                Request.get("https://x.test/")
                    .withBrowsing(new Browsing(steps, null, repeatable, false)));
    return ((Fetched.Missed) fetched).reason();
  }

  @ParameterizedTest
  @CsvSource({"false, 1, not run again", "true, 3, See its log"})
  void onlyRepeatableStepsAreRetriedAfterAFault(boolean repeatable, int runs, String advice) {
    AtomicInteger tries = new AtomicInteger();
    BrowserActivities crashing =
        _ -> {
          tries.incrementAndGet();
          throw new IllegalStateException("crashed");
        };
    temporal.newWorker(Queues.BROWSER).registerActivitiesImplementations(crashing);

    assertThat(reason(() -> {}, repeatable)).contains("crashed", advice);
    assertThat(tries).hasValue(runs);
  }

  @Test
  void withNoWorkerTheReasonSaysWhatToRun() {
    assertThat(reason(BrowserSupply.external(temporal.getWorkflowClient()), false))
        .contains("`patchwright browser`");
  }
}
