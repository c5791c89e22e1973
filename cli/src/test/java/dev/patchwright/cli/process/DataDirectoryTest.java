package dev.patchwright.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataDirectoryTest {
  @TempDir Path data;

  /** Holds a directory from another process, until its input ends. */
  static final class Holder {
    public static void main(String[] arguments) throws IOException {
      try (var _ = DataDirectory.lock(Path.of(arguments[0]))) {
        System.out.println("held");
        System.in.readAllBytes();
      }
    }
  }

  @Test
  void refusesADirectoryUntilItsHolderIsKilled() throws Exception {
    String java = ProcessHandle.current().info().command().orElseThrow();
    Process holder =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Holder.class.getName(),
                data.toString())
            .start();
    try {
      assertThat(holder.inputReader().readLine()).isEqualTo("held");
      assertThatThrownBy(() -> DataDirectory.lock(data))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("process " + holder.pid());
    } finally {
      holder.destroyForcibly().waitFor();
    }

    assertThatCode(() -> DataDirectory.lock(data).close()).doesNotThrowAnyException();
  }

  @Test
  void createsAPrivateDirectoryAndHoldsItOnce() throws IOException {
    try (DataDirectory held = DataDirectory.lock(data.resolve("new"))) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(held.path())))
          .isEqualTo("rwx------");
      assertThatThrownBy(() -> DataDirectory.lock(data.resolve("new/.")))
          .hasMessageContaining("in use");
    }
  }

  @Test
  void saysSoWhenThePathIsAFile() throws IOException {
    Path file = Files.createFile(data.resolve("file"));

    assertThatThrownBy(() -> DataDirectory.lock(file)).hasMessageContaining("it is a file");
  }
}
