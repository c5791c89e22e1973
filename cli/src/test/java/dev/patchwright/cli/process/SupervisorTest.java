package dev.patchwright.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SupervisorTest {
  @TempDir Path data;

  private static Child shell(String script) {
    return new Child("child", List.of("/bin/sh", "-c", script), Map.of("PATH", "/usr/bin:/bin"));
  }

  private static void awaitOutput(Supervisor supervisor, String text) {
    await().until(() -> Files.readString(supervisor.log().file()).contains(text));
  }

  @Test
  void startsAChildAgainWhenItDies() throws IOException {
    try (Supervisor supervisor = Supervisor.start(shell("echo run; exit 3"), data)) {
      awaitOutput(supervisor, "run\nrun\n");

      assertThat(supervisor.hasDied()).isTrue();
    }
  }

  @Test
  void passesOnNothingOfItsOwnEnvironment() throws IOException {
    try (Supervisor supervisor = Supervisor.start(shell("echo \"[$HOME]\"; exec sleep 60"), data)) {
      awaitOutput(supervisor, "]");

      assertThat(supervisor.log().thisRun()).isEqualTo("[]\n");
    }
  }

  @Test
  void closingEndsAChildThatIgnoresSigtermAndItsChildren() throws IOException {
    List<ProcessHandle> tree = new ArrayList<>();
    try (Supervisor supervisor =
        Supervisor.start(shell("trap '' TERM; sleep 60 & echo up; wait"), data)) {
      awaitOutput(supervisor, "up");
      tree.add(ProcessHandle.of(supervisor.pid()).orElseThrow());
      tree.addAll(tree.getFirst().descendants().toList());
    }

    assertThat(tree).hasSize(2).noneMatch(ProcessTree::isRunning);
  }

  @Test
  void endsTheOrphanOfAnEarlierStart() throws Exception {
    Process orphan = new ProcessBuilder("sleep", "60").start();
    PidFile.of("child", data).remember(orphan.toHandle());

    Supervisor.start(shell("exec sleep 60"), data).close();

    assertThat(orphan.waitFor(Duration.ofSeconds(10))).isTrue();
  }

  @Test
  void sparesAStrangerThatHasTheOrphansPid() throws IOException {
    Process stranger = new ProcessBuilder("sleep", "60").start();
    try {
      long longAgo = Instant.now().minus(Duration.ofHours(1)).toEpochMilli();
      Files.writeString(
          Files.createDirectory(data.resolve("run")).resolve("child.pid"),
          stranger.pid() + " " + longAgo + "\n");

      Supervisor.start(shell("exec sleep 60"), data).close();

      assertThat(ProcessTree.isRunning(stranger.toHandle())).isTrue();
    } finally {
      stranger.destroy();
    }
  }

  @Test
  void setsALargeLogAside() throws IOException {
    Path log = Files.createDirectory(data.resolve("logs")).resolve("child.log");
    Files.write(log, new byte[11 << 20]);

    try (Supervisor supervisor = Supervisor.start(shell("exec sleep 60"), data)) {
      await().until(() -> Files.size(supervisor.log().file()) == 0);
    }

    assertThat(data.resolve("logs/child.log.1")).hasSize(11 << 20);
  }
}
