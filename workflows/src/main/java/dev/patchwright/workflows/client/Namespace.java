package dev.patchwright.workflows.client;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import dev.patchwright.core.Refusal;
import dev.patchwright.workflows.Attributes;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.IndexedValueType;
import io.temporal.api.operatorservice.v1.AddSearchAttributesRequest;
import io.temporal.api.operatorservice.v1.OperatorServiceGrpc;
import io.temporal.api.workflowservice.v1.CountWorkflowExecutionsRequest;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes sure, before a role starts, that its Temporal namespace can be used. */
public final class Namespace {
  private static final Logger LOG = LoggerFactory.getLogger(Namespace.class);
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration PAUSE = Duration.ofMillis(200);
  private static final int CALL_SECONDS = 10;
  private static final Set<Status.Code> PASSING =
      Set.of(
          Status.Code.UNAVAILABLE, Status.Code.DEADLINE_EXCEEDED, Status.Code.RESOURCE_EXHAUSTED);

  private final WorkflowServiceStubs service;
  private final String name;

  public Namespace(WorkflowClient client) {
    this.service = client.getWorkflowServiceStubs();
    this.name = client.getOptions().getNamespace();
  }

  /** Waits for a server that is not there yet, and gives up at once on one that says no. */
  public void await() throws InterruptedException {
    patiently(
        () ->
            workflows()
                .describeNamespace(
                    DescribeNamespaceRequest.newBuilder().setNamespace(name).build()));
  }

  /** Registers those that are missing. Where that is not allowed, it says what to run. */
  public void requireSearchAttributes() throws InterruptedException {
    for (String attribute : Attributes.NAMES) {
      if (!patiently(() -> knows(attribute))) {
        patiently(() -> register(attribute));
        awaitKnown(attribute);
      }
    }
  }

  /** Each of the server's nodes learns of a new attribute in its own time. */
  private void awaitKnown(String attribute) throws InterruptedException {
    Stopwatch waited = Stopwatch.createStarted();
    while (!patiently(() -> knows(attribute))) {
      if (waited.elapsed().compareTo(PATIENCE) > 0) {
        throw demand(attribute, "it can't be searched by as a keyword");
      }
      Thread.sleep(PAUSE);
    }
  }

  /** Asks by a query, since Temporal Cloud lets no worker list the attributes. */
  private boolean knows(String attribute) {
    try {
      var _ =
          workflows()
              .countWorkflowExecutions(
                  CountWorkflowExecutionsRequest.newBuilder()
                      .setNamespace(name)
                      .setQuery(attribute + " = '-'")
                      .build());
      return true;
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() == Status.Code.INVALID_ARGUMENT) {
        return false;
      }
      throw e;
    }
  }

  private boolean register(String attribute) {
    try {
      var _ =
          OperatorServiceGrpc.newBlockingStub(workflows().getChannel())
              .withDeadlineAfter(CALL_SECONDS, TimeUnit.SECONDS)
              .addSearchAttributes(
                  AddSearchAttributesRequest.newBuilder()
                      .setNamespace(name)
                      .putSearchAttributes(attribute, IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD)
                      .build());
      return true;
    } catch (StatusRuntimeException e) {
      if (PASSING.contains(e.getStatus().getCode())) {
        throw e;
      }
      if (e.getStatus().getCode() == Status.Code.ALREADY_EXISTS) {
        return false;
      }
      throw demand(attribute, e.getMessage());
    }
  }

  private Refusal demand(String attribute, @Nullable String cause) {
    return Refusal.conflict(
        ("The search attribute %s could not be registered in Temporal (%s). For each of %s, have an"
                + " administrator run: temporal operator search-attribute create --namespace %s --type Keyword --name NAME")
            .formatted(attribute, cause, String.join(", ", Attributes.NAMES), name));
  }

  private <T> T patiently(Supplier<T> call) throws InterruptedException {
    Stopwatch waited = Stopwatch.createStarted();
    for (int tries = 0; ; tries++) {
      try {
        return call.get();
      } catch (StatusRuntimeException e) {
        if (!PASSING.contains(e.getStatus().getCode())
            || waited.elapsed().compareTo(PATIENCE) > 0) {
          throw unusable(e);
        }
        if (tries == 0) {
          LOG.warn("Waiting for Temporal at {}: {}", service.getOptions().getTarget(), cause(e));
        }
        Thread.sleep(PAUSE);
      }
    }
  }

  private Refusal unusable(StatusRuntimeException failure) {
    String next =
        switch (failure.getStatus().getCode()) {
          case NOT_FOUND -> "Create the namespace, or name another in TEMPORAL_NAMESPACE.";
          case UNAUTHENTICATED, PERMISSION_DENIED ->
              "Check TEMPORAL_API_KEY or the client certificate.";
          default -> "Check TEMPORAL_ADDRESS and TEMPORAL_TLS.";
        };
    return new Refusal(
        Refusal.Kind.UNAVAILABLE,
        "The namespace \"%s\" of Temporal at %s can't be used (%s). %s"
            .formatted(name, service.getOptions().getTarget(), cause(failure), next));
  }

  private static String cause(StatusRuntimeException failure) {
    return String.valueOf(Throwables.getRootCause(failure).getMessage());
  }

  private WorkflowServiceGrpc.WorkflowServiceBlockingStub workflows() {
    return service.blockingStub().withDeadlineAfter(CALL_SECONDS, TimeUnit.SECONDS);
  }
}
