package dev.patchwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real launcher in a checkout whose Maven and Java only say how they were called. */
class LauncherTest {
  @TempDir Path temp;
  private Path checkout;

  private record Ended(int status, String out, String err) {}

  @BeforeEach
  void layOutACheckout() throws IOException {
    checkout = temp.toRealPath().resolve("my checkout");
    write("pom.xml", "");
    write("core/pom.xml", "");
    write("core/src/main/A.java", "");
    write("patchwright", Files.readString(Path.of("../patchwright")));
    write("jdk/release", "JAVA_VERSION=\"25.0.1\"");
    write("jdk/bin/javac", "");
    write(
        "jdk/bin/java",
        """
        #!/bin/sh
        for word; do case $word in -Dpatchwright.caches=*) caches=${word#*=} ;; esac; done
        case "$*" in *Warming*) mkdir -p "$caches" && echo classes > "$caches/commands.aot"; exit ;; esac
        printf '%s\\n' "$@"; exit 3
        """);
    write(
        "bin/mvn",
        """
        #!/bin/sh
        echo "$*" >> builds
        case "$*" in *"-pl browser"*)
          mkdir -p browser/target/lib && touch browser/target/lib/com.microsoft.playwright.playwright.jar
        esac
        echo chatter
        sleep 0.3
        mkdir -p cli/target/lib
        printf @/a.jar > cli/target/lib/sandbox.classpath
        """);
  }

  private void write(String name, String text) throws IOException {
    Path file = checkout.resolve(name);
    Files.createDirectories(file.getParent());
    Files.setPosixFilePermissions(
        Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
  }

  private Process launch() throws IOException {
    return launch("run", "a b");
  }

  private Process launch(String first, String second) throws IOException {
    var command =
        new ProcessBuilder("bash", checkout.resolve("patchwright").toString(), first, second);
    command.environment().put("JAVA_HOME", checkout.resolve("jdk").toString());
    command.environment().put("PATH", checkout.resolve("bin") + ":" + System.getenv("PATH"));
    return command.start();
  }

  private static Ended end(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Ended(process.waitFor(), out, err);
  }

  private int builds() throws IOException {
    return Files.readAllLines(checkout.resolve("builds")).size();
  }

  @Test
  void buildsOnceForTwoAtOnceAndThenGetsOutOfTheWay() throws Exception {
    for (Process process : List.of(launch(), launch())) {
      Ended ended = end(process);

      assertThat(ended.status()).isEqualTo(3);
      assertThat(ended.out())
          .contains(
              checkout + "/cli/target/lib/a.jar",
              "-XX:AOTCache=" + checkout + "/cli/target/lib/caches/commands.aot")
          .endsWith("dev.patchwright.cli.Main\nrun\na b\n")
          .doesNotContain("chatter", "Building");
    }
    assertThat(end(launch()).err()).isEmpty();
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void buildsAgainWhenASourceIsDeleted() throws Exception {
    end(launch());
    Files.delete(checkout.resolve("core/src/main/A.java"));
    end(launch());

    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void buildsTheBrowserWorkerOnlyOnRequestAndThenKeepsItCurrent() throws Exception {
    end(launch());
    assertThat(checkout.resolve("builds")).content().doesNotContain("browser");

    assertThat(end(launch("browser", "--build")).status()).isZero();
    Files.delete(checkout.resolve("core/src/main/A.java"));
    end(launch());

    assertThat(Files.readAllLines(checkout.resolve("builds")))
        .map(line -> line.replaceFirst(".*-pl (\\w+).*", "$1"))
        .containsExactly("cli", "browser", "browser", "cli");
  }

  @Test
  void runsNothingAfterAFailedBuild() throws Exception {
    write("bin/mvn", "#!/bin/sh\necho '[ERROR] no such symbol'; exit 1");

    Ended ended = end(launch());

    assertThat(ended.status()).isEqualTo(1);
    assertThat(ended.out()).isEmpty();
    assertThat(ended.err()).contains("no such symbol", "build.log");
  }

  @Test
  void needsNoMavenInAnArchive() throws Exception {
    Files.delete(checkout.resolve("pom.xml"));
    write("lib/sandbox.classpath", "@/a.jar");

    assertThat(end(launch()).out()).contains(checkout + "/lib/*");
    assertThat(checkout.resolve("builds")).doesNotExist();
  }
}
