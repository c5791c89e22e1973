package dev.patchwright.cli.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.cli.serve.AddressFile;
import dev.patchwright.ui.api.SourceView;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ServerTest {
  @TempDir private Path data;

  private static ApiClient connect(Map<String, String> environment, String... arguments) {
    return CommandLine.populateCommand(new Server(), arguments).connect(environment);
  }

  @Test
  void theFolderGivesTheAddressWhileItsServerRuns() throws IOException {
    Files.writeString(data.resolve("token"), "secret\n");
    try (Closeable _ = AddressFile.write(data, "http://0.0.0.0:4711")) {
      assertThat(
              connect(Map.of("PATCHWRIGHT_URL", "https://other.test"), "--data", data.toString())
                  .address())
          .isEqualTo("http://127.0.0.1:4711");
    }
    Shell.Result result = Shell.run("status", "--data", data.toString());
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.err()).contains("No Patchwright runs on " + data, "patchwright up");
  }

  @Test
  void theAddressThatACrashLeftBehindIsNotUsed() throws Exception {
    Process gone = new ProcessBuilder("true").start();
    gone.waitFor();
    Files.writeString(
        data.resolve("address.json"),
        "{\"address\": \"http://127.0.0.1:4711\", \"pid\": %d}".formatted(gone.pid()));
    assertThat(AddressFile.read(data)).isEmpty();
  }

  @Test
  void anotherServerNeedsATokenOfItsOwn() {
    assertThatThrownBy(() -> connect(Map.of("PATCHWRIGHT_URL", "https://other.test")))
        .hasMessageContaining("no usable token for https://other.test");
    assertThat(
            connect(Map.of("PATCHWRIGHT_URL", "https://other.test/pw/", "PATCHWRIGHT_TOKEN", "t"))
                .address())
        .isEqualTo("https://other.test/pw");
    assertThatThrownBy(() -> connect(Map.of(), "--server", "other.test:8080"))
        .hasMessageContaining("Write it like http://");
  }

  @Test
  void somethingElseOnThePortIsNamedAsSuch() throws IOException {
    HttpServer other =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    other.start();
    try {
      ApiClient api =
          connect(
              Map.of("PATCHWRIGHT_TOKEN", "t"),
              "--server",
              "http://127.0.0.1:" + other.getAddress().getPort());
      assertThatThrownBy(() -> api.get(Route.to("sources"), SourceView[].class))
          .hasMessageContaining("status 404, and not as Patchwright does");
    } finally {
      other.stop(0);
    }
  }
}
