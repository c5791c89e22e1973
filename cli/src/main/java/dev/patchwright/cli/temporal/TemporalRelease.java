package dev.patchwright.cli.temporal;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** Temporal's own build of its CLI, as published with a list of checksums. */
record TemporalRelease(URI folder, String archive) {
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  static TemporalRelease official(String version) {
    String os = System.getProperty("os.name").startsWith("Mac") ? "darwin" : "linux";
    String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "amd64";
    return new TemporalRelease(
        URI.create("https://github.com/temporalio/cli/releases/download/v%s/".formatted(version)),
        "temporal_cli_%s_%s_%s.tar.gz".formatted(version, os, processor));
  }

  /** Downloads, verifies and unpacks the program into {@code scratch}. */
  Path install(Path scratch) throws IOException, InterruptedException {
    Path checksums = download("checksums.txt", scratch);
    Path download = download(archive, scratch);
    String actual = MoreFiles.asByteSource(download).hash(Hashing.sha256()).toString();
    if (!Files.readAllLines(checksums).contains(actual + "  " + archive)) {
      throw new IOException("%s does not have the published checksum".formatted(archive));
    }
    return unpack(download, scratch.resolve("temporal"));
  }

  private Path download(String name, Path scratch) throws IOException, InterruptedException {
    URI address = folder.resolve(name);
    HttpClient client =
        HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(Duration.ofSeconds(15))
            .build();
    try {
      HttpResponse<Path> response =
          client
              .sendAsync(
                  HttpRequest.newBuilder(address).build(),
                  BodyHandlers.ofFile(scratch.resolve(name)))
              .get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      if (response.statusCode() != 200) {
        throw new IOException("%s answered %d".formatted(address, response.statusCode()));
      }
      return response.body();
    } catch (ExecutionException | TimeoutException e) {
      throw new IOException("%s could not be reached".formatted(address), e);
    } finally {
      client.shutdownNow();
    }
  }

  private Path unpack(Path download, Path program) throws IOException {
    try (var tar =
        new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(download), 1 << 16))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (entry.getName().equals("temporal")) {
          Files.copy(tar, program);
          return Files.setPosixFilePermissions(
              program, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
      }
    }
    throw new IOException("%s holds no program named temporal".formatted(archive));
  }
}
