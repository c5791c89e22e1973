package dev.patchwright.ui;

import dev.patchwright.store.Store;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.desk.Desk;
import io.temporal.client.WorkflowClient;
import io.temporal.testing.TestWorkflowEnvironment;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** A store whose clock a test moves, with web servers on it. No worker runs. */
public final class Office implements AutoCloseable {
  public static final String TOKEN = "the first operator's token";

  private final AtomicReference<Instant> now = new AtomicReference<>(Instant.now());
  private final TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance();
  private final List<AutoCloseable> started = new ArrayList<>();
  private final MemoryBlobs blobs = new MemoryBlobs();
  private final Path file;
  public final Store store;
  public final Operators operators;
  private WebServer newest;

  public Office(Path folder) {
    this.file = folder.resolve("store.db");
    this.store = openStore();
    this.operators = new Operators(store, TOKEN);
  }

  private Store openStore() {
    Store opened = new Store(SqliteDatabase.open(file), blobs, now::get);
    started.add(opened);
    return opened;
  }

  /**
   * Starts one more instance, with a connection of its own to the store, and returns its address.
   */
  public String serve(String firstToken) {
    Store own = openStore();
    WorkflowClient client = temporal.getWorkflowClient();
    newest =
        new WebServer(
            Desk.on(own, client),
            new Operators(own, firstToken),
            new Readiness(own, client),
            Surroundings.NONE);
    started.add(newest);
    return "http://127.0.0.1:" + newest.start("127.0.0.1", 0);
  }

  public String signInPath(String next) {
    return newest.signInPath(next);
  }

  public void pass(Duration time) {
    now.updateAndGet(at -> at.plus(time));
  }

  @Override
  public void close() throws Exception {
    for (AutoCloseable part : started.reversed()) {
      part.close();
    }
    temporal.close();
  }
}
