package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.cli.rig.Workshop;
import dev.patchwright.core.Json;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.source.Settings;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.check.CheckWorkflow;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
  private static final String SECRET = "open-sesame-42";

  @Test
  void aSecretThatTheSiteEchoesIsInNoHistoryAndNowhereInTheStore(@TempDir Path folder)
      throws IOException {
    try (Trees site = new Trees();
        Workshop workshop =
            new Workshop(
                folder,
                Workshop.INTERPRETER,
                Map.of("PATCHWRIGHT_ALLOW_HOSTS", site.host(), "KEY", SECRET))) {
      Request request =
          Request.get("http://" + site.host() + "/").withHeaders(Map.of("X-Key", "${KEY}"));
      workshop.add("trees", Settings.of(request, null), Trees.LIST_PARSER, site.pages.get("/"));
      site.pages.merge("/", "<a href=/out?key=%s>Sign out</a>".formatted(SECRET), String::concat);
      WorkflowClient client = workshop.temporal().getWorkflowClient();
      CheckWorkflow run =
          client.newWorkflowStub(
              CheckWorkflow.class,
              WorkflowOptions.newBuilder()
                  .setWorkflowId("check")
                  .setTaskQueue(Queues.MAIN)
                  .build());

      Check check = run.run(new CheckWorkflow.Order("trees", null, null, null, false));

      Store store = workshop.store();
      assertThat(store.blobs().get(check.output().page().body()).utf8())
          .contains("key=${KEY}")
          .doesNotContain(SECRET);
      assertThat(client.fetchHistory("check").getHistory().toString())
          .contains("${KEY}")
          .doesNotContain(SECRET);
      assertThat(Json.write(Tables.all().stream().map(table -> store.list(table.all())).toList()))
          .contains("${KEY}")
          .doesNotContain(SECRET);
    }
  }
}
