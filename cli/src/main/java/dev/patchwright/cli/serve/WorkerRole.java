package dev.patchwright.cli.serve;

import dev.patchwright.activities.MainWorker;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.cli.process.Parts;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.core.fetch.HostTurns;
import dev.patchwright.store.SharedHostTurns;
import dev.patchwright.store.retention.RetentionPolicy;
import dev.patchwright.workflows.browse.BrowserSupply;
import dev.patchwright.workflows.client.WorkerProcess;
import io.temporal.worker.WorkerFactory;
import java.time.Duration;
import java.util.function.Function;

/** Runs the workflows, their activities and the chores. */
record WorkerRole(
    ModelSettings models, RetentionPolicy retention, Function<HostTurns, Fetcher> fetchers) {
  void start(Parts parts, Backends backends, BrowserSupply browsers, Duration drain) {
    WorkerFactory workers =
        WorkerFactory.newInstance(backends.client(), MainWorker.factoryOptions());
    MainWorker.register(
        workers,
        backends.store(),
        fetchers.apply(new SharedHostTurns(backends.store())),
        models,
        browsers);
    parts.onClose(() -> WorkerProcess.drain(workers, drain));
    workers.start();
    parts.onClose(new Chores(backends, retention));
  }
}
