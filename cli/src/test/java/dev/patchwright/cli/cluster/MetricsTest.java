package dev.patchwright.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.workflows.Queues;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetricsTest {
  private final Rig rig = Rig.shared();
  private final Api api = rig.api();

  @Test
  void needsAToken() {
    api.as(null).get("/metrics").expect(401);
    assertThat(api.get("/metrics").contentType()).startsWith("text/plain");
  }

  @Test
  void followsARepairAndNamesNoSource() {
    Scrape before = Scrape.of(api);
    String source = api.addBoard();
    Api.Reply repair = api.breakWith(source, Edition.broken(Tier.RENAMED_CLASSES, 1));
    assertThat(Scrape.of(api).sum("patchwright_repairs_open", "awaiting_approval")).isPositive();
    api.approve(repair).expect(200);

    Scrape after = Scrape.of(api);
    Map.of(
            "patchwright_checks_total", "outcome=\"drifted\"",
            "patchwright_repairs_total", "end=\"shipped\",patcher=\"" + repair.text("patch/author"),
            "patchwright_time_to_proposal_seconds_count", "",
            "patchwright_time_to_repair_seconds_sum", "",
            "patchwright_sandbox_runs_total", "")
        .forEach((name, labels) ->
            assertThat(after.sum(name, labels)).as(name).isGreaterThan(before.sum(name, labels)));
    assertThat(after.sum("patchwright_ready")).isOne();
    assertThat(after.samples())
        .allMatch(line -> line.startsWith("patchwright_"))
        .noneMatch(line -> line.contains(source) || line.contains(repair.text("id")));
  }

  @Test
  void countsACellThatWasLost() {
    double before = Scrape.of(api).sum("patchwright_sandbox_kills_total");
    String glutton =
        "function parse($) { for (const all = []; ; ) all.push(new Float64Array(4e6)); }";
    api.post(
            "/api/verify",
            "url",
            Api.URL,
            "parser",
            Api.file(glutton),
            "page",
            Api.file("<h1>a</h1>"),
            "examples",
            Api.file("[{\"title\": \"a\"}]"))
        .expect(200);
    assertThat(Scrape.of(api).sum("patchwright_sandbox_kills_total")).isGreaterThan(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dashboard.json", "alerts.yml"})
  void everyMetricThatMonitoringNamesExists(String file) throws IOException {
    List<String> named =
        Pattern.compile("patchwright_\\w+")
            .matcher(Files.readString(Path.of("../deploy/monitoring", file)))
            .results()
            .map(MatchResult::group)
            .toList();
    // The SDK's counters of failures appear with the first one.
    WorkflowClient client = rig.stack().client();
    WorkflowStub unknown =
        client.newUntypedWorkflowStub(
            "NoSuchWorkflow", WorkflowOptions.newBuilder().setTaskQueue(Queues.MAIN).build());
    unknown.start();
    assertThatThrownBy(() -> client.newUntypedWorkflowStub("no-such-run").signal("closed"))
        .isInstanceOf(WorkflowNotFoundException.class);
    try {
      await()
          .dontCatchUncaughtExceptions()
          .atMost(Duration.ofSeconds(30))
          .untilAsserted(() -> assertThat(named).isNotEmpty().isSubsetOf(Scrape.of(api).names()));
    } finally {
      unknown.terminate("It has failed often enough.");
    }
  }
}
