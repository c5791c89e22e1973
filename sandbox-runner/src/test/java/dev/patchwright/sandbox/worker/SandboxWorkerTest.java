package dev.patchwright.sandbox.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxWorkerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "GEMINI_API_KEY",
        "SLACK_BOT_TOKEN",
        "SLACK_SIGNING_SECRET",
        "PATCHWRIGHT_TOKEN",
        "PATCHWRIGHT_WEBHOOK_SECRET"
      })
  void refusesToHoldACredential(String name) {
    assertThatThrownBy(
            () -> SandboxWorker.run(Map.of(name, "made-up", "TEMPORAL_API_KEY", "made-up")))
        .isInstanceOf(Refusal.class)
        .hasMessageEndingWith("without " + name + ".")
        .hasMessageNotContaining("made-up");
  }

  @Test
  void namesTheSettingThatIsMissingOrWrong() {
    assertThatThrownBy(() -> SandboxWorker.run(Map.of())).hasMessageContaining("PATCHWRIGHT_BLOBS");
    assertThatThrownBy(() -> SandboxWorker.cells(Map.of(SandboxWorker.CELLS, "0")))
        .hasMessageContaining("PATCHWRIGHT_CELLS");
  }

  @ParameterizedTest
  @CsvSource({"TRACE, DEBUG", "DEBUG, DEBUG", "INFO, INFO", "WARN, WARNING", "ERROR, ERROR"})
  void aLogEntryIsOneLineWhoseSeverityIsItsLevel(String level, String severity) {
    LoggingEvent event =
        new LoggingEvent(
            "",
            new LoggerContext().getLogger("test"),
            Level.valueOf(level),
            "Read {}",
            new IOException("gone"),
            new Object[] {"\"\n{\"severity\":\"ALERT\"}"});
    event.setMDCPropertyMap(Map.of("severity", "high"));

    String line = new String(new CloudLogging().encode(event), UTF_8);

    assertThat(line).hasLineCount(1).endsWith("\n");
    JsonNode entry = Json.read(line, JsonNode.class);
    assertThat(entry.get("severity").asText()).isEqualTo(severity);
    assertThat(entry.get("message").asText())
        .contains("ALERT", "java.io.IOException: gone", "\tat ");
    assertThat(Instant.parse(entry.get("time").asText())).isEqualTo(event.getInstant());
  }
}
