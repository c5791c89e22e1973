package dev.patchwright.sandbox.pool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.sandbox.cell.Limits;
import dev.patchwright.sandbox.cell.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A child process, seen from outside. It serves one thread at a time. */
final class Cell {
  /** A cell ends most runs itself at the deadline, and keeps their trace. This is for the rest. */
  private static final Duration GRACE = Duration.ofMillis(300);

  /** For what is not the parser's doing: starting, and reading a page. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private static final int OUT_OF_MEMORY_EXIT = 3;
  private static final int KEPT_ERROR_BYTES = 4_000;

  private final Limits limits;
  private final Process process;
  private final Wire wire;
  private final CompletableFuture<String> errors;
  private volatile boolean overdue;

  Cell(CellCommand command) throws IOException {
    limits = command.limits();
    process = command.start();
    wire = new Wire(process.getInputStream(), process.getOutputStream());
    errors =
        CompletableFuture.supplyAsync(
            this::readErrors, Thread.ofPlatform().daemon().name("cell-errors")::start);
  }

  void awaitReady() throws IOException {
    try {
      within(PATIENCE, () -> wire.expect(Wire.Signal.READY));
    } catch (IOException e) {
      throw fault(e);
    }
  }

  /** Meeting a limit is a result. The exception is for a cell that died of something else. */
  Run run(Job job) throws IOException {
    boolean started = false;
    try {
      within(
          PATIENCE,
          () -> {
            wire.send(job);
            wire.expect(Wire.Signal.STARTED);
          });
      started = true;
      within(limits.time().plus(GRACE), () -> wire.expect(Wire.Signal.FINISHED));
      Run run = wire.receiveRun();
      if (overflowed(run)) {
        kill();
      }
      return run;
    } catch (IOException e) {
      IOException fault = fault(e);
      if (overdue) {
        return failed(
            Run.Cause.TIME_LIMIT,
            started ? limits.timeMessage() : pageMessage("time", PATIENCE.toSeconds() + " s"));
      }
      if (process.exitValue() == OUT_OF_MEMORY_EXIT) {
        return failed(
            Run.Cause.MEMORY_LIMIT,
            started
                ? limits.memoryMessage()
                : pageMessage("memory", limits.heapMegabytes() + " MB"));
      }
      throw fault;
    }
  }

  /** That can break classes of the cell's JVM for good, and so fail later runs in the same way. */
  static boolean overflowed(Run run) {
    return run instanceof Run.Failed failed && failed.message().equals(Limits.STACK_MESSAGE);
  }

  boolean holds(Page page) {
    return wire.holds(page);
  }

  boolean usable() {
    return !overdue && process.isAlive();
  }

  void kill() {
    // Bubblewrap's children follow it, but not if it dies while it is still setting them up.
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  /** Lets the cell end by itself. */
  void dismiss() throws IOException, InterruptedException {
    process.getOutputStream().close();
    process.getInputStream().transferTo(OutputStream.nullOutputStream());
    awaitExit();
  }

  void awaitExit() throws InterruptedException {
    process.waitFor();
  }

  private interface Exchange {
    void run() throws IOException;
  }

  private void within(Duration time, Exchange exchange) throws IOException {
    CompletableFuture<Boolean> timedOut =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS);
    CompletableFuture<Void> enforced =
        timedOut.thenAccept(late -> {
          if (late) {
            overdue = true;
            process.toHandle().destroyForcibly();
          }
        });
    try {
      exchange.run();
    } finally {
      timedOut.complete(false);
      enforced.join();
    }
  }

  private IOException fault(IOException cause) {
    // A cell that broke the wire is usually on its way out, and its exit code tells why.
    process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
    kill();
    String said = errors.join().strip();
    return new IOException(
        "it ended with exit code " + process.exitValue() + (said.isEmpty() ? "" : ": " + said),
        cause);
  }

  private String readErrors() {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    try (InputStream stream = process.getErrorStream()) {
      kept.write(stream.readNBytes(KEPT_ERROR_BYTES));
      stream.transferTo(OutputStream.nullOutputStream());
      return kept.toString(UTF_8);
    } catch (IOException closedByKill) {
      return kept.toString(UTF_8);
    }
  }

  private static String pageMessage(String limit, String amount) {
    return "Reading the page met the sandbox's %s limit of %s. Send a page with fewer elements."
        .formatted(limit, amount);
  }

  private static Run failed(Run.Cause cause, String message) {
    return new Run.Failed(cause, message, Trace.EMPTY);
  }
}
