package dev.patchwright.cli.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.cli.serve.AddressFile;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a stand-in server, since pruning a shared one would take the other tests' sources. */
class PruneTest {
  private static final String FLEET =
      """
      [{"name": "kept", "origin": "parser"}, {"name": "gone", "origin": "parser"},
       {"name": "gone.details", "origin": "details"}, {"name": "job", "origin": "elsewhere"}]
      """;
  private static final String PLAN =
      "{\"source\": \"kept\", \"settings\": [\"every\"], \"parsers\": []}";

  private final List<String> deleted = new CopyOnWriteArrayList<>();
  private volatile int applyStatus = 200;
  private HttpServer server;
  private Closeable address;
  @TempDir Path folder;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    address = AddressFile.write(folder, "http://127.0.0.1:" + server.getAddress().getPort());
    Files.writeString(folder.resolve("token"), "secret");
    Files.writeString(folder.resolve("kept.yaml"), "url: https://shop.test/");
    Files.writeString(folder.resolve("kept.js"), "function parse() {}");
  }

  @AfterEach
  void stop() throws IOException {
    address.close();
    server.stop(0);
  }

  private void answer(HttpExchange call) throws IOException {
    try (call) {
      call.getRequestBody().readAllBytes();
      String path = call.getRequestURI().getPath();
      String body = path.equals("/api/sources") ? FLEET : PLAN;
      if (path.endsWith("/delete")) {
        deleted.add(path);
      }
      call.sendResponseHeaders(path.endsWith("/apply") ? applyStatus : 200, 0);
      call.getResponseBody().write(body.getBytes(UTF_8));
    }
  }

  private Shell.Result apply(String... options) {
    return Shell.run(
        ObjectArrays.concat(
            new String[] {"apply", folder.toString(), "--data", folder.toString()},
            options,
            String.class));
  }

  @Test
  void deletesOnlyWhenAskedAndOnlySourcesThatCouldHaveAFile() {
    assertThat(apply().err()).contains("= gone: No file here");
    assertThat(apply("--prune", "--dry-run").err()).contains("- gone:");
    assertThat(deleted).isEmpty();

    assertThat(apply("--prune").exit()).isZero();
    assertThat(deleted).containsExactly("/api/sources/gone/delete");
  }

  @Test
  void deletesNothingWhereAFileFailedToApply() {
    applyStatus = 500;

    assertThat(apply("--prune").exit()).isOne();
    assertThat(deleted).isEmpty();
  }
}
