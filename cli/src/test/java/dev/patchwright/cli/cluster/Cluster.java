package dev.patchwright.cli.cluster;

import static org.awaitility.Awaitility.await;

import com.google.common.collect.Maps;
import dev.patchwright.cli.process.Parts;
import dev.patchwright.cli.temporal.TemporalServer;
import dev.patchwright.core.Ids;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The compose file's roles as plain processes, around a Temporal that has never heard of them. */
final class Cluster implements AutoCloseable {
  static final String TOKEN = Ids.next() + Ids.next();

  final TemporalServer temporal;
  final List<Instance> workers = new ArrayList<>();
  final List<Instance> webs = new ArrayList<>();
  final Instance sandbox;

  /** The test's own view, which no fault reaches. */
  final Store store;

  private final Parts parts;

  private Cluster(Parts parts, Path folder, FailingStore failing, int each)
      throws IOException, InterruptedException {
    this.parts = parts;
    this.temporal = parts.add(TemporalServer.start(folder.resolve("temporal"), List.of()));
    Map<String, String> reach = new HashMap<>(failing.variables());
    reach.put("TEMPORAL_ADDRESS", temporal.target());
    this.sandbox =
        kept(
            new Instance(
                "sandbox",
                1,
                folder,
                Maps.filterKeys(reach, name -> !name.equals(StoreSettings.VARIABLE))));
    for (int number = 1; number <= each; number++) {
      workers.add(kept(new Instance("worker", number, folder, reach)));
      webs.add(kept(new Instance("web", number, folder, reach)));
    }
    awaitHealthy();
    this.store = parts.add(failing.direct().open(InstantSource.system()));
  }

  /** {@code each} workers, and as many web servers. */
  static Cluster start(Path folder, FailingStore store, int each)
      throws IOException, InterruptedException {
    Parts parts = Parts.inOrder();
    Runtime.getRuntime().addShutdownHook(new Thread(parts::close));
    try {
      return new Cluster(parts, folder, store, each);
    } catch (Throwable e) {
      parts.close();
      throw e;
    }
  }

  private Instance kept(Instance instance) {
    parts.onClose(instance::kill);
    return instance;
  }

  List<Instance> all() {
    return Stream.of(workers, webs, List.of(sandbox)).flatMap(List::stream).toList();
  }

  void awaitHealthy() {
    await()
        .dontCatchUncaughtExceptions()
        .atMost(Duration.ofMinutes(4))
        .pollInterval(Duration.ofMillis(250))
        .until(() -> all().stream().allMatch(Instance::healthy));
  }

  @Override
  public void close() {
    parts.close();
  }
}
