package dev.patchwright.cli.rig;

import com.google.common.base.Suppliers;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.patchwright.activities.fetch.FetchPolicy;
import dev.patchwright.activities.fetch.HttpFetcher;
import dev.patchwright.activities.fetch.LocalHostTurns;
import dev.patchwright.cli.demo.FauxpostDemo;
import dev.patchwright.cli.process.Parts;
import dev.patchwright.cli.serve.Stack;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.awaitility.Awaitility;

/**
 * The whole product inside a test: real Temporal, SQLite and sandbox worker, and a Fauxpost to
 * fetch.
 */
public final class Rig implements AutoCloseable {
  private static final com.google.common.base.Supplier<Rig> SHARED =
      Suppliers.memoize(() -> {
        Rig rig = start(Map.of());
        Runtime.getRuntime().addShutdownHook(new Thread(rig::close));
        return rig;
      });

  static {
    // No test asserts a time, so a wait fails only where something never happens.
    Awaitility.setDefaultTimeout(Duration.ofMinutes(2));
  }

  private final Path data;
  private final Fauxpost site = Fauxpost.start();
  private final FauxpostDemo demo = new FauxpostDemo(site, 1, false);
  private final Set<String> allowed = ConcurrentHashMap.newKeySet();
  private final Stack stack;

  private Rig(Map<String, String> environment) throws IOException, InterruptedException {
    this.data = Files.createTempDirectory("patchwright-test");
    allow(site.hostAndPort());
    this.stack =
        Stack.start(
            Parts.inOrder(),
            data,
            InetSocketAddress.createUnresolved("127.0.0.1", 0),
            environment,
            _ -> request -> fetcher(environment).fetch(request),
            demo);
  }

  /**
   * Starting takes seconds, so tests that need no settings of their own share one, and keep to
   * their own sources.
   */
  public static Rig shared() {
    return SHARED.get();
  }

  public static Rig start(Map<String, String> environment) {
    try {
      return new Rig(environment);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Lets sources fetch from a loopback server of the test's own. */
  public void allow(String hostAndPort) {
    allowed.add(hostAndPort);
  }

  private Fetcher fetcher(Map<String, String> environment) {
    AddressGuard guard =
        AddressGuard.fromEnvironment(Map.of("PATCHWRIGHT_ALLOW_HOSTS", String.join(",", allowed)));
    return new HttpFetcher(
        guard, new LocalHostTurns(), FetchPolicy.DEFAULT.withGap(Duration.ZERO), environment);
  }

  public Api api() {
    return new Api(stack.address(), stack.token());
  }

  public Path data() {
    return data;
  }

  public Stack stack() {
    return stack;
  }

  public Store store() {
    return stack.desk().store();
  }

  public FauxpostDemo demo() {
    return demo;
  }

  public Fauxpost site() {
    return site;
  }

  public List<Event> events(String source) {
    return store().list(Tables.EVENTS.all().of(source));
  }

  @Override
  public void close() {
    stack.close();
    site.close();
    try {
      MoreFiles.deleteRecursively(data, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
