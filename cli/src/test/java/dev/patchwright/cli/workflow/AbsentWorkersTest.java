package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.protobuf.util.Durations;
import dev.patchwright.activities.MainWorker;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Pollers;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Temporal;
import dev.patchwright.workflows.fetch.PageChoice;
import dev.patchwright.workflows.setup.PreviewWorkflow;
import io.temporal.api.workflowservice.v1.RegisterNamespaceRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.worker.WorkerFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** On the real Temporal server, in a namespace that no worker serves. */
class AbsentWorkersTest {
  @Test
  void aCallerIsToldWhichWorkerIsMissing() throws InterruptedException {
    Rig rig = Rig.shared();
    WorkflowClient client = emptyNamespace(rig.stack().client().getWorkflowServiceStubs());
    Runs runs = new Runs(client, Duration.ofMillis(500));
    PageRef page =
        Page.of("https://shop.test/", Instant.EPOCH, "<h1>Oak").saveTo(rig.store().blobs());
    Hash parser = rig.store().blobs().put(Blob.of("function parse() { return []; }"));
    Runnable preview =
        () ->
            runs.execute(
                PreviewWorkflow.class,
                "preview",
                null,
                run -> run.run(new PageChoice(Request.get(page.url()), page), parser));

    assertThatThrownBy(preview::run)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("`patchwright worker`");

    WorkerFactory workers = WorkerFactory.newInstance(client, MainWorker.factoryOptions());
    try {
      MainWorker.register(
          workers,
          rig.store(),
          _ -> new Fetch.Refused("Nothing is fetched."),
          ModelSettings.from(Map.of()));
      workers.start();
      await().until(() -> !Pollers.of(client, Queues.MAIN).isEmpty());

      assertThatThrownBy(preview::run)
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("`patchwright sandbox`");
    } finally {
      workers.shutdownNow();
    }
  }

  private static WorkflowClient emptyNamespace(WorkflowServiceStubs service) {
    String name = "empty-" + Ids.next();
    var _ =
        service
            .blockingStub()
            .registerNamespace(
                RegisterNamespaceRequest.newBuilder()
                    .setNamespace(name)
                    .setWorkflowExecutionRetentionPeriod(Durations.fromDays(1))
                    .build());
    return WorkflowClient.newInstance(service, Temporal.clientOptions().setNamespace(name).build());
  }
}
