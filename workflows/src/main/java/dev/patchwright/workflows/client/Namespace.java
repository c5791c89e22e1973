package dev.patchwright.workflows.client;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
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
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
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

  private static final Set<Status.Code> FORBIDDEN =
      Set.of(
          Status.Code.PERMISSION_DENIED,
          Status.Code.UNAUTHENTICATED,
          Status.Code.UNIMPLEMENTED,
          Status.Code.INVALID_ARGUMENT);

  private final WorkflowServiceStubs service;
  private final String name;

  public Namespace(WorkflowClient client) {
    this.service = client.getWorkflowServiceStubs();
    this.name = client.getOptions().getNamespace();
  }

  /** Waits for a server that is not there yet, and gives up at once on one that says no. */
  public void await() throws InterruptedException {
    patiently(() ->
        workflows()
            .describeNamespace(DescribeNamespaceRequest.newBuilder().setNamespace(name).build()));
  }

  /**
   * Registers those that are missing. Where that is not allowed, it says what to run. It asks again
   * and again, since other roles may be doing the same, and each node learns of it in its own time.
   */
  public void requireSearchAttributes() throws InterruptedException {
    Stopwatch waited = Stopwatch.createStarted();
    while (true) {
      List<String> missing =
          patiently(() -> Attributes.NAMES.stream().filter(it -> !knows(it)).toList());
      if (missing.isEmpty()) {
        return;
      }
      Status answer = register(missing);
      if (FORBIDDEN.contains(answer.getCode()) || waited.elapsed().compareTo(PATIENCE) > 0) {
        throw demand(missing, answer);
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

  private Status register(List<String> attributes) {
    try {
      var _ =
          OperatorServiceGrpc.newBlockingStub(workflows().getChannel())
              .withDeadlineAfter(CALL_SECONDS, TimeUnit.SECONDS)
              .addSearchAttributes(
                  AddSearchAttributesRequest.newBuilder()
                      .setNamespace(name)
                      .putAllSearchAttributes(
                          Maps.toMap(attributes, _ -> IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD))
                      .build());
      return Status.OK.withDescription("they did not become searchable as keywords");
    } catch (StatusRuntimeException e) {
      return e.getStatus();
    }
  }

  private Refusal demand(List<String> missing, Status answer) {
    return Refusal.conflict(
        ("Temporal lacks search attributes, and they could not be registered (%s). Have an administrator run:"
                + " temporal operator search-attribute create --namespace %s%s")
            .formatted(
                answer.getDescription(),
                name,
                missing.stream().map(" --name %s --type Keyword"::formatted).collect(joining())));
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
    return Refusal.unavailable(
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
