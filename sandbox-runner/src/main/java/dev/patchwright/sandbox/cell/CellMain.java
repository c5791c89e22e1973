package dev.patchwright.sandbox.cell;

import dev.patchwright.core.sandbox.Job;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A cell: the process in which untrusted parsers run, one at a time, until its input ends. */
public final class CellMain {
  /** The system property that says how much made-up work a cell does while it has no other. */
  public static final String WARMING_PROPERTY = "patchwright.cell.warming";

  private static final int WARMING_ROUNDS = Integer.getInteger(WARMING_PROPERTY, 300);

  /** Warming waits for a lull, so that it takes no processor time from real work. */
  private static final long LULL_MILLIS = 1_000;

  private final Wire wire =
      new Wire(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
  private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
  private final Interpreter interpreter;

  private CellMain(Limits limits) {
    interpreter = new Interpreter(limits);
  }

  /** Takes the time limit in milliseconds and the heap limit in megabytes. */
  public static void main(String[] args) throws IOException, InterruptedException {
    System.setOut(System.err);
    CellMain cell =
        new CellMain(
            new Limits(Duration.ofMillis(Long.parseLong(args[0])), Integer.parseInt(args[1])));
    Thread.ofPlatform().daemon().name("listener").start(cell::listen);
    cell.serve();
  }

  /** Has a thread of its own, so that the cell dies with its parent even in the middle of a run. */
  private void listen() {
    try {
      Rehearsal.wire();
      while (true) {
        jobs.add(wire.receiveJob());
      }
    } catch (IOException parentIsGone) {
      System.exit(0);
    }
  }

  private void serve() throws IOException, InterruptedException {
    if (WARMING_ROUNDS > 0) {
      interpreter.run(Rehearsal.job(0, 1), () -> {});
    }
    wire.say(Wire.Signal.READY);
    long patience = LULL_MILLIS;
    for (int round = 1; ; ) {
      interpreter.prepare();
      Job job = round > WARMING_ROUNDS ? jobs.take() : jobs.poll(patience, TimeUnit.MILLISECONDS);
      if (job == null) {
        interpreter.run(Rehearsal.job(round++), () -> {});
      } else {
        wire.reply(interpreter.run(job, () -> wire.say(Wire.Signal.STARTED)));
      }
      patience = job == null ? 0 : LULL_MILLIS;
    }
  }
}
