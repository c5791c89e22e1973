package dev.patchwright.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.patchwright.cli.Main;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** `up` as a process of its own. */
class RestartTest {
  private static final Edition BROKEN = Edition.broken(Tier.SILENT, 3);

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void killAll() {
    started.forEach(RestartTest::kill);
  }

  @Test
  void aRepairThatWaitsOutlivesEveryProcess() throws Exception {
    Process first = up("first");
    Api api = ready("first");
    String source = api.addBoard();
    Api.Reply repair = api.breakWith(source, BROKEN);
    assertThat(repair.text("state")).isEqualTo("awaiting_approval");
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(folder.resolve("data/token"))))
        .isEqualTo("rw-------");

    assertThat(up("rival").waitFor()).isNotZero();
    assertThat(folder.resolve("rival")).content().contains("in use");

    kill(first);
    Process second = up("second");
    api = ready("second");
    assertThat(api.version(source)).isOne();
    api.approve(repair).expect(200);
    assertThat(api.version(source)).isEqualTo(2);
    assertThat(api.check(source, BROKEN).json().get("records")).isEqualTo(Api.truth(BROKEN));

    List<ProcessHandle> children = second.descendants().toList();
    second.destroy();
    second.waitFor();
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> children.stream().noneMatch(RestartTest::running));
  }

  @ParameterizedTest
  @ValueSource(strings = {"temporal", "sandbox"})
  void aSignalDuringStartUpLeavesNothingBehind(String child) throws Exception {
    Process up = up("log");
    await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(10))
        .until(() -> Files.exists(folder.resolve("data/run/" + child + ".pid")));
    List<ProcessHandle> children = up.descendants().toList();

    up.destroy();
    up.waitFor();

    assertThat(children).isNotEmpty().noneMatch(RestartTest::running);
    assertThat(folder.resolve("log")).content().doesNotContain("Exception", "patchwright: ");
  }

  private Process up(String log) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:-DontCompileHugeMethods",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "up",
            "--port=0",
            "--data=" + folder.resolve("data"));
    command
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(PATCHWRIGHT|GEMINI|GOOGLE|SLACK)_.*"));
    started.add(
        command.redirectErrorStream(true).redirectOutput(folder.resolve(log).toFile()).start());
    return started.getLast();
  }

  private Api ready(String log) throws IOException {
    String said =
        await()
            .atMost(Duration.ofMinutes(2))
            .until(
                () -> Files.readString(folder.resolve(log)),
                text -> text.contains("Sandbox ") || !started.getLast().isAlive());
    Matcher address = Pattern.compile("Patchwright +(http://[\\d.:]+)").matcher(said);
    assertThat(address.find()).as(said).isTrue();
    Api api = new Api(address.group(1), Files.readString(folder.resolve("data/token")).strip());
    api.as(null).get("/healthz").expect(200);
    return api;
  }

  /** As a power cut would. */
  private static void kill(Process process) {
    List<ProcessHandle> all =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    await().atMost(Duration.ofMinutes(1)).until(() -> all.stream().noneMatch(RestartTest::running));
  }

  /** A killed orphan counts as alive until something reaps it, but has no command any more. */
  private static boolean running(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }
}
