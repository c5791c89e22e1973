package dev.patchwright.cli.serve;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.cli.process.Child;
import dev.patchwright.cli.process.Supervisor;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.fetch.Secrets;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.workflows.browse.BrowserSupply;
import dev.patchwright.workflows.client.Connection;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Starts the browser worker when a source first needs it, and keeps it running from then on. */
public final class BrowserProcess implements BrowserSupply, AutoCloseable {
  /** By name, since the worker is not on this process's classpath. */
  private static final String MAIN = "dev.patchwright.browser.worker.BrowserWorker";

  private static final String LIB = "patchwright.browser.lib";
  private static final Pattern ITS_SETTINGS =
      Pattern.compile("PATCHWRIGHT_(CHROMIUM.*|BROWSERS|LOG_LEVEL)");
  private static final Duration READY_WITHIN = Duration.ofMinutes(2);
  private static final Duration POLL = Duration.ofMillis(100);

  private final WorkflowClient client;
  private final Path data;
  private final Map<String, String> environment = Child.basicEnvironment();
  private @Nullable Supervisor worker;
  private boolean closed;

  BrowserProcess(
      WorkflowClient client,
      Connection temporal,
      BlobSettings blobs,
      Path data,
      Map<String, String> ours)
      throws IOException {
    this.client = client;
    this.data = data;
    // Any variable may be a source's secret, but for our own, among which are the models' keys.
    environment.putAll(
        Maps.filterKeys(
            ours, name -> !Secrets.isOurOwn(name) || ITS_SETTINGS.matcher(name).matches()));
    environment.putAll(temporal.variables());
    environment.putAll(blobs.environment());
    Supervisor.endOrphan("browser", data);
  }

  @Override
  public void summonBrowser() {
    Stopwatch waited = Stopwatch.createStarted();
    while (!BrowserSupply.isPresent(client)) {
      Supervisor started = start();
      if (started.hasDied() || waited.elapsed().compareTo(READY_WITHIN) > 0) {
        stop();
        throw unavailable("its worker did not start. See %s.".formatted(started.log().file()));
      }
      Uninterruptibles.sleepUninterruptibly(POLL);
    }
  }

  private synchronized Supervisor start() {
    if (closed) {
      throw unavailable("Patchwright is stopping.");
    }
    try {
      if (worker == null) {
        worker = Supervisor.start(new Child("browser", command(), environment), data);
      }
      return worker;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static boolean isBuilt() {
    String lib = System.getProperty(LIB);
    return lib == null || Files.exists(Path.of(lib, "com.microsoft.playwright.playwright.jar"));
  }

  private static List<String> command() {
    String lib = System.getProperty(LIB);
    if (!isBuilt()) {
      throw unavailable(
          "its worker has not been built. In the checkout, run `./patchwright browser --build`, which downloads 230 MB.");
    }
    return Child.java(lib == null ? System.getProperty("java.class.path") : lib + "/*", MAIN);
  }

  private static Refusal unavailable(String cause) {
    return Refusal.unavailable("The source needs a browser, and " + cause);
  }

  private synchronized void stop() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    stop();
  }
}
