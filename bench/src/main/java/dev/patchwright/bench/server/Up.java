package dev.patchwright.bench.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.client.Route;
import dev.patchwright.cli.process.Ports;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.fetch.AddressGuard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** The whole product on an empty data folder, started by the launcher and healthy. */
public final class Up implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final Duration SETTLING = Duration.ofSeconds(5);
  private static final Duration POLL = Duration.ofMillis(50);
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s+(\\d+) kB");

  final Sites sites = new Sites();
  final String token = UUID.randomUUID().toString();
  final ApiClient api;
  final double millisToHealthy;
  final Path data;
  private final Occasion occasion;
  private final Map<String, String> environment = new HashMap<>();
  private final Process process;

  /** Returns once the work that follows a start is over. */
  public static Up atRest(Occasion occasion, Map<String, String> settings)
      throws IOException, InterruptedException {
    Up up = new Up(occasion, settings);
    Uninterruptibles.sleepUninterruptibly(SETTLING);
    return up;
  }

  private Up(Occasion occasion, Map<String, String> settings)
      throws IOException, InterruptedException {
    this.occasion = occasion;
    Path folder = occasion.newFolder("up");
    Path log = folder.resolve("log");
    String port = String.valueOf(Ports.free(0));
    api = new ApiClient(HttpUrl.get("http://127.0.0.1:" + port), token);
    data = folder.resolve("data");
    environment.putAll(occasion.freshStore());
    environment.put("PATCHWRIGHT_URL", api.address());
    environment.put("PATCHWRIGHT_TOKEN", token);
    environment.put(AddressGuard.VARIABLE, sites.hosts());
    environment.putAll(settings);
    ProcessBuilder launcher = launcher("up", "--port", port, "--data", data.toString());
    Stopwatch watch = Stopwatch.createStarted();
    process = launcher.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    while (api.unready().isPresent()) {
      if (!process.isAlive() || watch.elapsed().compareTo(PATIENCE) > 0) {
        close();
        throw Refusal.unprocessable(
            "`up` did not become healthy: " + Files.readString(log).lines().limit(5).toList());
      }
      Thread.sleep(POLL);
    }
    millisToHealthy = watch.elapsed().toMillis();
  }

  /** Runs a command against this server, and returns what it printed. */
  String command(String... words) {
    return occasion.output(launcher(words));
  }

  private ProcessBuilder launcher(String... words) {
    ProcessBuilder launcher = occasion.launcher(words);
    launcher.environment().putAll(environment);
    return launcher;
  }

  /** Adds sources until there are so many. */
  void growTo(int sources) {
    int missing = sources - api.get(Route.to("sources"), JsonNode.class).size();
    var _ =
        new Calls(api).addBoards(Math.max(0, missing), "https://host%d.example/"::formatted, null);
  }

  /** Resident memory, summed over all its processes. Pages that they share count for each. */
  double megabytes() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants())
            .mapToLong(Up::kilobytes)
            .sum()
        * 1024
        / 1e6;
  }

  private static long kilobytes(ProcessHandle process) {
    try {
      Matcher resident =
          RESIDENT.matcher(Files.readString(Path.of("/proc/%d/status".formatted(process.pid()))));
      return resident.find() ? Long.parseLong(resident.group(1)) : 0;
    } catch (IOException e) {
      if (process.isAlive()) {
        throw new UncheckedIOException(
            "Memory is read from /proc, so it can be measured on Linux only.", e);
      }
      return 0;
    }
  }

  /** The address of its Temporal server, from the command line that started that. */
  String temporal() {
    return process
        .children()
        .flatMap(child -> child.info().arguments().stream().flatMap(Stream::of))
        .filter(argument -> argument.startsWith("--port="))
        .map(argument -> argument.replace("--port=", "127.0.0.1:"))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
    sites.close();
  }
}
