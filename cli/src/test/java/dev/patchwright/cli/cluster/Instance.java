package dev.patchwright.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.patchwright.cli.Main;
import dev.patchwright.cli.process.Child;
import dev.patchwright.cli.process.Ports;
import dev.patchwright.cli.rig.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One service of the compose file as a plain process, with this machine's paths and ports. */
final class Instance {
  private static final Set<String> MOUNTS = Set.of("/data", "/blobs");

  final String name;
  private final int port;
  private final Path log;
  private final ProcessBuilder command;
  private volatile Process process;

  /** {@code overrides} replace those of the service's variables that name another machine. */
  Instance(String service, int number, Path folder, Map<String, String> overrides)
      throws IOException {
    this.name = service + "-" + number;
    this.port = Ports.free(0);
    this.log = folder.resolve(name + ".log");
    UnaryOperator<String> local =
        value ->
            MOUNTS.contains(value)
                ? folder + value
                : value.replace("/tmp/pulse", folder.resolve(name + ".pulse").toString());
    List<String> line =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:+UseCompactObjectHeaders",
                "-XX:TieredStopAtLevel=1",
                "-XX:-DontCompileHugeMethods",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    for (String argument : ComposeFile.texts(ComposeFile.service(service).required("command"))) {
      line.add(
          argument
              .replace("0.0.0.0", "127.0.0.1")
              .replace("8080", String.valueOf(port))
              .replace("=/data", "=" + local.apply("/data")));
    }
    this.command =
        new ProcessBuilder(line)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    Map<String, String> environment = command.environment();
    environment.clear();
    environment.putAll(Child.basicEnvironment());
    environment.putAll(
        Maps.transformValues(
            ComposeFile.environment(service, Map.of("PATCHWRIGHT_TOKEN", Cluster.TOKEN)),
            local::apply));
    environment.putAll(overrides);
    this.process = command.start();
  }

  Api api() {
    return new Api("http://127.0.0.1:" + port, Cluster.TOKEN);
  }

  Process process() {
    return process;
  }

  /** As its health check in the compose file would say. */
  boolean healthy() {
    assertThat(process.isAlive()).as(() -> name + " has ended: " + log()).isTrue();
    String pulse = command.environment().get("PATCHWRIGHT_PULSE_FILE");
    try {
      return pulse == null ? api().get("/healthz").status() == 200 : Files.exists(Path.of(pulse));
    } catch (UncheckedIOException _) {
      return false;
    }
  }

  synchronized void crashAndRestart() throws IOException {
    kill();
    process = command.start();
  }

  synchronized void kill() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  String log() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
