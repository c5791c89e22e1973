package dev.patchwright.cli.cluster;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;

/** Causes every kind of fault in a seeded order, paced by the work, so that each one meets some. */
final class Saboteur {
  enum Fault {
    WORKER,
    WEB,
    SANDBOX,
    CELL,
    TEMPORAL,
    STORE
  }

  private final Cluster cluster;
  private final FailingStore store;
  private final Random random;

  Saboteur(Cluster cluster, FailingStore store, Random random) {
    this.cluster = cluster;
    this.store = store;
    this.random = random;
  }

  /** {@code progress} gains a permit with each of the {@code steps}. */
  List<Fault> run(int rounds, Semaphore progress, int steps) throws Exception {
    List<Fault> plan = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      List<Fault> each = Arrays.asList(Fault.values());
      Collections.shuffle(each, random);
      plan.addAll(each);
    }
    for (Fault fault : plan) {
      progress.acquire(steps / (plan.size() + 1));
      Thread.sleep(random.nextInt(200));
      System.out.printf("%tT %s%n", new GregorianCalendar(), fault);
      cause(fault);
    }
    return plan;
  }

  private void cause(Fault fault) throws Exception {
    switch (fault) {
      case WORKER -> any(cluster.workers).crashAndRestart();
      case WEB -> any(cluster.webs).crashAndRestart();
      case SANDBOX -> cluster.sandbox.crashAndRestart();
      case CELL ->
          any(await().atMost(Duration.ofMinutes(2)).until(this::cells, cells -> !cells.isEmpty()))
              .destroyForcibly();
      case TEMPORAL ->
          await()
              .atMost(Duration.ofMinutes(1))
              .until(() ->
                  ProcessHandle.of(cluster.temporal.pid())
                      .map(ProcessHandle::destroyForcibly)
                      .orElse(false));
      case STORE -> {
        store.setFailing(true);
        Thread.sleep(random.nextInt(2_000, 5_000));
        store.setFailing(false);
      }
    }
  }

  private List<ProcessHandle> cells() {
    return cluster
        .sandbox
        .process()
        .descendants()
        .filter(child -> child.info().command().orElse("").endsWith("/java"))
        .filter(child -> !child.info().commandLine().orElse("").endsWith("--full-version"))
        .toList();
  }

  private <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
