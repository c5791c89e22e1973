package dev.patchwright.workflows.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CloudLoggingTest {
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
