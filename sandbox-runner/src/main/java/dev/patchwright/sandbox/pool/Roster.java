package dev.patchwright.sandbox.pool;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.page.Page;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps cells alive, and lends them out in the order of asking. Each cell costs memory and compiles
 * its own code, so half of them start only once a job has had to wait long.
 */
final class Roster implements AutoCloseable {
  private static final Duration RESTART_PAUSE = Duration.ofSeconds(1);

  /** By one job, before another cell starts. */
  private static final Duration WAITING_BORNE = Duration.ofSeconds(1);

  private final CellCommand command;
  private final int size;
  private final ReentrantLock lock = new ReentrantLock(true);
  private final Condition changed = lock.newCondition();
  private final Set<Cell> started = new HashSet<>();
  private final Set<Cell> ready = new HashSet<>();
  private final Deque<Cell> idle = new ArrayDeque<>();
  private final Deque<Thread> waiting = new ArrayDeque<>();
  private @Nullable IOException startFailure;
  private int keepers;

  private boolean closed;

  Roster(CellCommand command, int size) {
    this.command = command;
    this.size = size;
  }

  void open() {
    update(() -> IntStream.range(0, Math.ceilDiv(size, 2)).forEach(_ -> addKeeper()));
  }

  /** How many cells are alive, or about to be. */
  int strength() {
    lock.lock();
    try {
      return keepers;
    } finally {
      lock.unlock();
    }
  }

  private void addKeeper() {
    Thread.ofPlatform().daemon().name("cell-keeper-" + keepers++).start(this::keep);
  }

  /** A free cell, and if possible one that already has the page. */
  Cell borrow(Page page) {
    lock.lock();
    try {
      waiting.add(Thread.currentThread());
      waitUntil(() -> !idle.isEmpty() && Thread.currentThread().equals(waiting.peek()));
      Cell cell =
          idle.stream().filter(free -> free.holds(page)).findFirst().orElseGet(idle::getFirst);
      idle.remove(cell);
      return cell;
    } finally {
      waiting.remove(Thread.currentThread());
      changed.signalAll();
      lock.unlock();
    }
  }

  void giveBack(Cell cell) {
    update(() -> {
      if (cell.usable()) {
        idle.push(cell);
      }
    });
  }

  void awaitReady() {
    update(() -> waitUntil(() -> !ready.isEmpty()));
  }

  @Override
  public void close() {
    update(() -> {
      closed = true;
      started.forEach(Cell::kill);
    });
  }

  /** Bubblewrap dies with the thread that started it, so this thread outlives each of its cells. */
  private void keep() {
    try {
      for (Cell cell = launch(); cell != null; cell = launch()) {
        Cell live = cell;
        live.awaitExit();
        update(() -> Stream.of(started, ready, idle).forEach(cells -> cells.remove(live)));
      }
    } catch (InterruptedException e) {
      close();
    }
  }

  /** Tries until a cell is ready; null once the roster is closed. */
  private @Nullable Cell launch() throws InterruptedException {
    while (true) {
      try {
        Cell cell = spawn();
        if (cell != null) {
          cell.awaitReady();
          update(() -> admit(cell));
        }
        return cell;
      } catch (IOException e) {
        update(() -> noteFailure(e));
        Thread.sleep(RESTART_PAUSE);
      }
    }
  }

  private @Nullable Cell spawn() throws IOException {
    lock.lock();
    try {
      if (closed) {
        return null;
      }
      Cell cell = new Cell(command);
      started.add(cell);
      return cell;
    } finally {
      lock.unlock();
    }
  }

  private void admit(Cell cell) {
    startFailure = null;
    ready.add(cell);
    idle.addLast(cell);
  }

  private void noteFailure(IOException failure) {
    startFailure = failure;
    started.removeIf(cell -> !cell.usable());
  }

  private void waitUntil(BooleanSupplier condition) {
    Stopwatch crowded = Stopwatch.createStarted();
    while (closed || !condition.getAsBoolean()) {
      if (closed) {
        throw Refusal.unavailable("The sandbox is shutting down. Try again once it is back.");
      }
      if (startFailure != null && ready.isEmpty()) {
        throw Refusal.unavailable(
            "A sandbox cell could not start (%s). Rebuild Patchwright, and check the machine's free memory."
                .formatted(startFailure.getMessage()));
      }
      if (keepers == size || ready.size() < keepers) {
        crowded.reset().start();
      } else if (crowded.elapsed().compareTo(WAITING_BORNE) >= 0) {
        addKeeper();
      }
      var _ = Uninterruptibles.awaitUninterruptibly(changed, WAITING_BORNE.dividedBy(4));
    }
  }

  private void update(Runnable change) {
    lock.lock();
    try {
      change.run();
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }
}
