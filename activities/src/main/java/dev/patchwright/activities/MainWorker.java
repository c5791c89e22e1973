package dev.patchwright.activities;

import dev.patchwright.activities.crawl.CrawlBooks;
import dev.patchwright.activities.engine.EngineOnBlobs;
import dev.patchwright.activities.fetch.FetchToBlobs;
import dev.patchwright.activities.model.Author;
import dev.patchwright.activities.model.Consultant;
import dev.patchwright.activities.model.Healer;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.activities.model.Permission;
import dev.patchwright.activities.model.Reviewer;
import dev.patchwright.activities.review.Reviews;
import dev.patchwright.activities.store.BackfillBooks;
import dev.patchwright.activities.store.BrowserRunBooks;
import dev.patchwright.activities.store.CheckBooks;
import dev.patchwright.activities.store.RepairBooks;
import dev.patchwright.activities.store.SourceBooks;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.store.Store;
import dev.patchwright.workflows.Heartbeats;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.Workflows;
import dev.patchwright.workflows.browse.BrowserSupply;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Schedules;
import dev.patchwright.workflows.sandbox.SandboxMeters;
import io.temporal.client.WorkflowClient;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;

/** The worker that runs every workflow, and every activity but the sandbox's. */
public final class MainWorker {
  public static final int CACHED_WORKFLOWS = 400;
  private static final int LOCAL_ACTIVITIES = 32;

  /** The default of one second mistakes a busy machine for a deadlock. */
  private static final Duration DEADLOCK_AFTER = Duration.ofSeconds(9);

  /** How long a task waits for the worker that has its run in memory, which may be dead. */
  private static final Duration STICKY_FOR = Duration.ofSeconds(2);

  private MainWorker() {}

  /** A repair that waits drops out of the cache, and then holds no thread and no memory. */
  public static WorkerFactoryOptions factoryOptions() {
    return WorkerFactoryOptions.newBuilder()
        .setWorkerInterceptors(new FinalFailures(), new Heartbeats())
        .setWorkflowCacheSize(CACHED_WORKFLOWS)
        .setMaxWorkflowThreadCount(4 * CACHED_WORKFLOWS)
        .setUsingVirtualWorkflowThreads(true)
        .build();
  }

  public static void register(
      WorkerFactory factory, Store store, Fetcher fetcher, ModelSettings models) {
    register(factory, store, fetcher, models, BrowserSupply.external(factory.getWorkflowClient()));
  }

  public static void register(
      WorkerFactory factory,
      Store store,
      Fetcher fetcher,
      ModelSettings models,
      BrowserSupply browsers) {
    Consultant consultant = new Consultant(store, models);
    Permission permission = Permission.bySourceSettings(store);
    SandboxMeters.startAtZero();
    WorkflowClient client = factory.getWorkflowClient();
    Runs runs = new Runs(client);
    Worker worker =
        factory.newWorker(
            Queues.MAIN,
            WorkerOptions.newBuilder()
                .setDefaultDeadlockDetectionTimeout(DEADLOCK_AFTER.toMillis())
                .setMaxConcurrentLocalActivityExecutionSize(LOCAL_ACTIVITIES)
                .setUsingVirtualThreadsOnActivityWorker(true)
                .setStickyQueueScheduleToStartTimeout(STICKY_FOR)
                .build());
    worker.registerWorkflowImplementationTypes(Workflows.implementations());
    worker.registerActivitiesImplementations(
        new EngineOnBlobs(store.blobs()),
        new FetchToBlobs(fetcher, store),
        new SourceBooks(store, new Schedules(client)),
        new CheckBooks(store, runs),
        new CrawlBooks(store),
        browsers,
        new BrowserRunBooks(store),
        new Healer(store, models, consultant),
        new BackfillBooks(store),
        new RepairBooks(store, runs),
        new Author(store, store.blobs(), models, consultant, permission),
        new Reviews(store, new Reviewer(store.blobs(), models, consultant, permission)));
  }
}
