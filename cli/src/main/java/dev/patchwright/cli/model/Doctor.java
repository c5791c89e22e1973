package dev.patchwright.cli.model;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.activities.model.Consultant;
import dev.patchwright.activities.model.Model;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.activities.model.Role;
import dev.patchwright.cli.files.ScratchFolder;
import dev.patchwright.cli.temporal.TemporalCli;
import dev.patchwright.cli.temporal.TemporalServer;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.sandbox.pool.CellPool;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.Attributes;
import io.temporal.failure.ApplicationFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Tries each part that Patchwright needs. One that fails does not keep the others from their turn.
 */
final class Doctor {
  record Result(String part, boolean ok, String detail) {}

  private final Path data;
  private final Map<String, String> environment;

  Doctor(Path data, Map<String, String> environment) {
    this.data = data.toAbsolutePath();
    this.environment = environment;
  }

  List<Result> examine() {
    return Stream.concat(
            Stream.of(
                check("JDK", Doctor::jdk),
                check("Temporal", Doctor::temporal),
                check("sandbox", Doctor::sandbox)),
            storeAndModels().stream())
        .toList();
  }

  List<Result> storeAndModels() {
    List<Result> results = new ArrayList<>(List.of(check("store", this::store)));
    boolean booked = results.getFirst().ok() && location().exists();
    for (Role role : Role.values()) {
      results.add(check(role.toString(), () -> model(role, booked)));
    }
    return results;
  }

  private static Result check(String part, Callable<String> trial) {
    try {
      return new Result(part, true, trial.call());
    } catch (ApplicationFailure fault) {
      return new Result(part, false, fault.getOriginalMessage());
    } catch (Exception e) {
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      return new Result(part, false, requireNonNullElse(e.getMessage(), e.toString()));
    }
  }

  /** An older one could not have loaded this class. */
  private static String jdk() {
    return "%s in %s".formatted(Runtime.version(), System.getProperty("java.home"));
  }

  private static String temporal() throws IOException, InterruptedException {
    try (ScratchFolder folder = ScratchFolder.create();
        var _ = TemporalServer.start(folder.path(), Attributes.NAMES)) {
      return "%s starts and answers".formatted(TemporalCli.locate());
    }
  }

  private static String sandbox() {
    try (CellPool cells = CellPool.startForOneCommand()) {
      Job job =
          Job.of(
              new Parser("function parse($) { return [{ text: $('p').text() }]; }"),
              Page.of("https://doctor.example/", Instant.EPOCH, "<p>well</p>"));
      if (cells.run(List.of(job)).getFirst() instanceof Run.Failed failed) {
        throw Refusal.unprocessable("A tiny parser failed: " + failed.message());
      }
      return String.join(", ", cells.layers());
    }
  }

  private StoreSettings location() {
    return StoreSettings.from(environment, data);
  }

  private String store() {
    if (location().exists()) {
      try (Store store = location().open(InstantSource.system())) {
        store.run(change ->
            change.put(
                Tables.COUNTERS, new Tables.Counter("last-doctor", change.now().getEpochSecond())));
        return "%s can be read and written; sources: %d"
            .formatted(location().documents(), store.list(Tables.SOURCES.all()).size());
      }
    }
    Path nearest =
        Stream.iterate(data, Objects::nonNull, Path::getParent)
            .filter(Files::exists)
            .findFirst()
            .orElseThrow();
    if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
      throw Refusal.badInput(
          "%s is not a folder that you can write to. Choose another with --data."
              .formatted(nearest));
    }
    return "none yet; `up` will make one in " + data;
  }

  /** The call goes into the folder's ledger, where there is one. */
  private String model(Role role, boolean booked) {
    ModelSettings settings = ModelSettings.from(environment);
    Model model = settings.model(role).orElse(null);
    if (model == null) {
      return role == Role.AUTHOR
          ? "off. " + ModelSettings.HOW_TO_CONFIGURE
          : "off, so patches get a plain summary";
    }
    try (ScratchFolder folder = ScratchFolder.create();
        Store store =
            (booked ? location() : StoreSettings.from(Map.of(), folder.path()))
                .open(InstantSource.system())) {
      new Consultant(store, settings).greet(model);
      return model.name() + " answers";
    }
  }
}
