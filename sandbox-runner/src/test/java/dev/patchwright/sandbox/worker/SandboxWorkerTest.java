package dev.patchwright.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
}
