package dev.patchwright.sandbox.pool;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.sandbox.cell.Limits;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/**
 * Runs parsers in warm child processes, and replaces those that have to be killed. Safe for use by
 * several threads, whose jobs take turns.
 */
public final class CellPool implements Sandbox, AutoCloseable {
  private final CellCommand command;

  private final Roster roster;
  private final ExecutorService helpers =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("cell-batch").factory());
  private final LongAdder runs = new LongAdder();
  private final LongAdder kills = new LongAdder();

  private CellPool(CellCommand command, int size) {
    this.command = command;

    roster = new Roster(command, size);
  }

  /** Returns at once; a run waits for the first cell that is ready. */
  public static CellPool start(int cells) {
    return start(cells, CellCommand.confined(Limits.DEFAULT));
  }

  /** One cell that spends little on getting ready, for a command that ends after a few runs. */
  public static CellPool startForOneCommand() {
    return start(1, CellCommand.confined(Limits.DEFAULT).shortLived());
  }

  static CellPool start(int cells, CellCommand command) {
    if (cells < 1) {
      throw Refusal.badInput(
          "The sandbox can't work with %d cells. Give it at least one.".formatted(cells));
    }
    CellPool pool = new CellPool(command, cells);
    pool.roster.open();
    return pool;
  }

  /** Waits until a cell can take a job, and throws a {@link Refusal} if none can start. */
  public void awaitReady() {
    roster.awaitReady();
  }

  /** The protections that are on, in words for a start message. */
  public List<String> layers() {
    return List.of(
        "no host access",
        "own process with an empty environment",
        command.limits().heapMegabytes() + " MB heap",
        command.limits().time().toSeconds() + " s deadline",
        command.hidesNetworkAndFiles()
            ? "no network or files (bubblewrap)"
            : "bubblewrap is off (missing, or not allowed to make namespaces)");
  }

  public long runs() {
    return runs.sum();
  }

  /** How many cells were lost in a run: to the deadline, the heap limit or a crash. */
  public long kills() {
    return kills.sum();
  }

  @Override
  public List<Run> run(List<Job> jobs) {
    jobs.forEach(CellPool::checkSize);
    Queue<Integer> pending = pageByPage(jobs);
    Run[] results = new Run[jobs.size()];
    Runnable drain = () -> drain(jobs, pending, results);
    List<CompletableFuture<Void>> others =
        IntStream.range(1, Math.min(roster.strength(), jobs.size()))
            .mapToObj(_ -> CompletableFuture.runAsync(drain, helpers))
            .toList();
    try {
      drain.run();
      others.forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : e;
    }
    return List.of(results);
  }

  @Override
  public void close() {
    roster.close();
  }

  private void drain(List<Job> jobs, Queue<Integer> pending, Run[] results) {
    try {
      for (Integer next = pending.poll(); next != null; next = pending.poll()) {
        results[next] = runOne(jobs.get(next));
        runs.increment();
      }
    } finally {
      pending.clear();
    }
  }

  /** A cell can die or overflow through no fault of the job, so the job gets a second one. */
  private Run runOne(Job job) {
    for (int attempt = 1; ; attempt++) {
      Cell cell = roster.borrow(job.page());
      try {
        Run run = cell.run(job);
        if (attempt == 2 || !Cell.overflowed(run)) {
          return run;
        }
      } catch (IOException e) {
        if (attempt == 2) {
          throw Refusal.unavailable(
              "A sandbox cell died twice on one job (%s). Check the machine's free memory."
                  .formatted(e.getMessage()));
        }
      } finally {
        kills.add(cell.usable() ? 0 : 1);
        roster.giveBack(cell);
      }
    }
  }

  /** The jobs' positions, with those on one page together, so that no cell is sent a page twice. */
  private static Queue<Integer> pageByPage(List<Job> jobs) {
    return IntStream.range(0, jobs.size())
        .boxed()
        .collect(groupingBy(i -> jobs.get(i).page().body(), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(List::stream)
        .collect(toCollection(ConcurrentLinkedQueue::new));
  }

  private static void checkSize(Job job) {
    SizeLimit.PAGE.check(job.page().body().size());
    SizeLimit.PARSER.check(job.parser().blob().size());
  }
}
