package dev.patchwright.cli.cluster;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.blob.BlobSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the deployment files to what docs/operations.md promises of them. */
class DeploymentTest {
  private static final JsonNode SERVICES = ComposeFile.ROOT.required("services");

  @Test
  void portsAreOnLoopbackAndTemporalHasNone() {
    assertThat(SERVICES.findValues("ports"))
        .flatMap(ComposeFile::texts)
        .isNotEmpty()
        .allMatch(port -> port.startsWith("127.0.0.1:"));
    assertThat(ComposeFile.service("temporal").has("ports")).isFalse();
  }

  @Test
  void noSecretHasADefaultAndNoFileIsRequired() {
    assertThat(
            SERVICES.findValues("environment").stream()
                .flatMap(JsonNode::propertyStream)
                .filter(variable -> variable.getKey().matches(".*(TOKEN|PASSWORD|PWD|KEY|SECRET)")))
        .isNotEmpty()
        .allMatch(variable -> variable.getValue().asText().matches("\\$\\{\\w+:\\?.*}"));
    assertThat(SERVICES.findValues("env_file").stream().flatMap(JsonNode::valueStream))
        .isNotEmpty()
        .noneMatch(file -> file.path("required").asBoolean(true));
  }

  @Test
  void whateverKeepsRunningHasAHealthCheck() {
    assertThat(SERVICES.valueStream().filter(service -> service.has("restart")))
        .isNotEmpty()
        .allMatch(service -> service.has("healthcheck"));
  }

  @Test
  void theSandboxReachesOnlyTemporalAndTheBlobs() {
    JsonNode sandbox = ComposeFile.service("sandbox");
    assertThat(sandbox.path("user").asText()).matches("[1-9]\\d*:[1-9]\\d*");
    assertThat(sandbox.path("read_only").asBoolean()).isTrue();
    assertThat(ComposeFile.texts(sandbox.path("cap_drop"))).containsExactly("ALL");
    assertThat(sandbox.has("env_file")).isFalse();
    assertThat(ComposeFile.texts(sandbox.path("volumes"))).containsExactly("blobs:/blobs");
    assertThat(ComposeFile.texts(sandbox.path("networks"))).containsExactly("sandbox");
    assertThat(ComposeFile.ROOT.at("/networks/sandbox/internal").asBoolean()).isTrue();
    assertThat(
            SERVICES
                .propertyStream()
                .filter(service ->
                    ComposeFile.texts(service.getValue().path("networks")).contains("sandbox"))
                .map(Map.Entry::getKey))
        .containsExactlyInAnyOrder("sandbox", "temporal");
  }

  @ParameterizedTest
  @CsvSource({"web, true", "worker, true", "sandbox, false", "browser, false"})
  void cloudRunStartsEachRoleWithSettingsThatItAccepts(String role, boolean hasTheStore) {
    JsonNode container =
        ComposeFile.yaml("deploy/cloud-run/" + role + ".yaml")
            .requiredAt("/spec/template/spec/containers/0");
    Map<String, String> plain =
        container
            .required("env")
            .valueStream()
            .filter(variable -> variable.has("value"))
            .collect(
                toMap(
                    variable -> variable.get("name").asText(),
                    variable -> variable.get("value").asText().replace("${PROJECT}", "demo")));

    assertThat(ComposeFile.texts(ComposeFile.service(role).path("command")))
        .containsAll(ComposeFile.texts(container.required("args")));
    assertThat(plain.keySet()).noneMatch(name -> name.matches(".*(TOKEN|KEY|SECRET)"));
    assertThat(plain.containsKey(StoreSettings.VARIABLE)).isEqualTo(hasTheStore);
    assertThat(StoreSettings.from(plain, Path.of("unused")).blobs().environment())
        .isEqualTo(Map.of(BlobSettings.VARIABLE, "firestore:demo/patchwright-blobs"));
  }

  @Test
  void theManualSaysWhatToDoAboutEachAlert() {
    List<String> alerts =
        ComposeFile.yaml("deploy/monitoring/alerts.yml").findValuesAsText("alert");
    assertThat(Path.of("../docs/operations.md")).content().contains(alerts);
  }
}
