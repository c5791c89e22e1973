package dev.patchwright.workflows;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.workflows.client.Temporal;
import io.temporal.common.WorkflowExecutionHistory;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs that were started by an earlier release must go on in this one. */
class ReplayTest {
  private static final Path HISTORIES = Path.of("src/test/resources/histories");

  private static TestWorkflowEnvironment temporal;
  private static Worker worker;

  @BeforeAll
  static void start() {
    temporal =
        TestWorkflowEnvironment.newInstance(
            TestEnvironmentOptions.newBuilder()
                .setWorkflowClientOptions(Temporal.clientOptions().build())
                .build());
    worker =
        temporal.newWorker(
            Queues.MAIN,
            WorkerOptions.newBuilder().setDefaultDeadlockDetectionTimeout(60_000).build());
    worker.registerWorkflowImplementationTypes(Workflows.implementations());
  }

  @AfterAll
  static void stop() {
    temporal.close();
  }

  static List<Path> histories() throws IOException {
    try (Stream<Path> files = Files.list(HISTORIES)) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("histories")
  void aRecordedRunReplays(Path history) {
    assertThatCode(() -> replay(Files.readString(history))).doesNotThrowAnyException();
  }

  @Test
  void aRunThatTookOtherStepsDoesNot() throws IOException {
    String parked = Files.readString(HISTORIES.resolve("repair-awaiting-approval.json"));
    assertThatThrownBy(() -> replay(parked.replace("\"RunBatch\"", "\"RunOther\"")))
        .hasStackTraceContaining("RunOther");
  }

  private static void replay(String json) throws Exception {
    worker.replayWorkflowExecution(WorkflowExecutionHistory.fromJson(json));
  }
}
