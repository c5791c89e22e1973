package dev.patchwright.store.firestore;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.common.base.Splitter;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.blob.BlobSettings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Google's Firestore emulator, from the Cloud SDK, on loopback. One serves all tests of a JVM. */
public final class Emulator {
  private static final String JAR =
      "platform/cloud-firestore-emulator/cloud-firestore-emulator.jar";
  private static final String MAIN = "com.google.cloud.datastore.emulator.firestore.CloudFirestore";
  private static Emulator shared;

  private final int port;
  private final AtomicInteger projects = new AtomicInteger();

  private Emulator(int port) {
    this.port = port;
  }

  /** Skips the calling test, and says so, where the machine has no emulator. */
  public static synchronized Emulator shared() {
    if (shared == null) {
      shared = start(jar().orElseGet(Emulator::skip));
    }
    return shared;
  }

  public int port() {
    return port;
  }

  /** A database that nobody has used. */
  public FirestoreAddress freshAddress() {
    return new FirestoreAddress(
        "demo-" + projects.incrementAndGet(), "patchwright", "127.0.0.1:" + port);
  }

  /** The variables that name a store, and its blobs, that nobody has used. */
  public Map<String, String> environment() {
    FirestoreAddress address = freshAddress();
    Map<String, String> variables = new HashMap<>(address.environment(StoreSettings.VARIABLE));
    variables.putAll(address.forBlobs().environment(BlobSettings.VARIABLE));
    return variables;
  }

  private static Path skip() {
    String why =
        "SKIPPED: Firestore is not tested here. Put gcloud on the PATH, with its component"
            + " cloud-firestore-emulator.";
    System.err.println(why);
    return abort(why);
  }

  private static Optional<Path> jar() {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .map(folder -> Path.of(folder, "gcloud"))
        .filter(Files::exists)
        .map(Emulator::jarBeside)
        .filter(Files::exists)
        .findFirst();
  }

  private static Path jarBeside(Path gcloud) {
    try {
      return gcloud.toRealPath().getParent().resolveSibling(JAR);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Emulator start(Path jar) {
    try {
      int port;
      try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
        port = free.getLocalPort();
      }
      Path log = Files.createTempFile("firestore-emulator", ".log");
      log.toFile().deleteOnExit();
      ProcessBuilder command =
          new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-XX:+UseSerialGC",
              "-XX:TieredStopAtLevel=1",
              "-Xmx1g",
              "-Duser.language=en",
              "-cp",
              jar.toString(),
              MAIN,
              "--host",
              "127.0.0.1",
              "--port",
              String.valueOf(port));
      command.environment().clear();
      command.environment().put("NO_GCE_CHECK", "true");
      Process process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
      await()
          .atMost(Duration.ofMinutes(2))
          .until(() -> !process.isAlive() || Files.readString(log).contains("is now running"));
      if (!process.isAlive()) {
        throw new IOException("The Firestore emulator did not start: " + Files.readString(log));
      }
      return new Emulator(port);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
