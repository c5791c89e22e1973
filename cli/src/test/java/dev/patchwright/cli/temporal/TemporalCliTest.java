package dev.patchwright.cli.temporal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporalCliTest {
  private static final String ARCHIVE = "temporal_cli.tar.gz";

  @TempDir Path bin;
  @TempDir Path cache;
  private final Map<String, byte[]> published = new ConcurrentHashMap<>();
  private HttpServer releases;

  @BeforeEach
  void serveReleases() throws IOException {
    releases = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    releases.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] body = published.get(exchange.getRequestURI().getPath().substring(1));
            exchange.sendResponseHeaders(body == null ? 404 : 200, 0);
            exchange.getResponseBody().write(body == null ? new byte[0] : body);
          }
        });
    releases.start();
  }

  @AfterEach
  void stop() {
    releases.stop(0);
  }

  private Path find() throws Exception {
    URI folder = URI.create("http://127.0.0.1:" + releases.getAddress().getPort() + "/");
    return new TemporalCli(bin.toString(), cache, new TemporalRelease(folder, ARCHIVE), _ -> {})
        .find();
  }

  private void publish(String program) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
      var entry = new TarArchiveEntry("temporal");
      entry.setSize(program.length());
      tar.putArchiveEntry(entry);
      tar.write(program.getBytes(UTF_8));
      tar.closeArchiveEntry();
    }
    published.put(ARCHIVE, bytes.toByteArray());
    published.putIfAbsent(
        "checksums.txt", (Hash.of(bytes.toByteArray()) + "  " + ARCHIVE + "\n").getBytes(UTF_8));
  }

  private Path script(String name, String body) throws IOException {
    Path file = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + body);
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void prefersThePath() throws Exception {
    Path own = script("temporal", "");

    assertThat(find()).isEqualTo(own);
  }

  @Test
  void downloadsTheReleaseOnce() throws Exception {
    publish("official");
    Path installed = find();
    published.clear();

    assertThat(find()).isEqualTo(installed).isExecutable().hasContent("official");
  }

  @Test
  void keepsNothingOfADownloadWithAnotherChecksum() throws Exception {
    publish("official");
    publish("altered");

    assertThatThrownBy(this::find).isInstanceOf(Refusal.class).hasMessageContaining("checksum");
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void triesPackageManagersBeforeTheRelease() throws Exception {
    publish("official");
    script("micromamba", "exit 1");
    script("conda", "mkdir -p \"$5/bin\" && echo packaged > \"$5/bin/temporal\"");

    assertThat(find()).hasContent("packaged");
  }

  @Test
  void namesEachWayThatFailed() throws Exception {
    script("pixi", "echo no network; exit 1");

    assertThatThrownBy(this::find)
        .hasMessageContainingAll("pixi: no network", "answered 404", "on the PATH");
  }
}
