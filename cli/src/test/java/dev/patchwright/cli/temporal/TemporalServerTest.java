package dev.patchwright.cli.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporalServerTest {
  private static String get(TemporalServer server, String path) throws Exception {
    try (HttpClient client = HttpClient.newHttpClient()) {
      return client
          .send(
              HttpRequest.newBuilder(server.uiAddress().resolve(path)).build(),
              HttpResponse.BodyHandlers.ofString())
          .body();
    }
  }

  @Test
  void twoRunSideBySideAndOneComesBackAfterAKill(@TempDir Path one, @TempDir Path two)
      throws Exception {
    String attributes = "/api/v1/namespaces/default/search-attributes";
    try (TemporalServer first = TemporalServer.start(one, List.of("FirstOnly"))) {
      try (TemporalServer second = TemporalServer.start(two, List.of("SecondOnly"))) {
        assertThat(second.target()).startsWith("127.0.0.1:").isNotEqualTo(first.target());
        assertThat(get(second, attributes)).contains("SecondOnly").doesNotContain("FirstOnly");
      }

      long killed = first.pid();
      ProcessHandle.of(killed).orElseThrow().destroyForcibly();

      await()
          .atMost(Duration.ofSeconds(90))
          .ignoreExceptions()
          .until(() -> first.pid() != killed && get(first, attributes).contains("FirstOnly"));
    }
  }

  @Test
  void pointsToTheLogWhenTheDatabaseIsDamaged(@TempDir Path data) throws IOException {
    Files.writeString(data.resolve("temporal.db"), "not a database".repeat(100));

    assertThatThrownBy(() -> TemporalServer.start(data, List.of()))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("did not start", "temporal.log");
  }
}
