package dev.patchwright.browser.worker;

import com.microsoft.playwright.Playwright;
import dev.patchwright.browser.run.Chromium;
import dev.patchwright.browser.run.Outings;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.browse.BrowserActivities;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** Runs errands side by side, each on a driver that nobody else is using. */
final class BrowserRunner implements BrowserActivities {
  private static final Duration GRACE = Duration.ofSeconds(20);

  private final WorkflowClient client;
  private final Blobs blobs;
  private final Map<String, String> environment;
  private final Queue<Playwright> idle = new ConcurrentLinkedQueue<>();

  BrowserRunner(WorkflowClient client, Blobs blobs, Map<String, String> environment) {
    this.client = client;
    this.blobs = blobs;
    this.environment = environment;
  }

  @Override
  public Browsed browse(Errand errand) {
    try {
      // Looked for each time, so that installing it needs no restart.
      Outings outings =
          new Outings(
              Chromium.find(environment), blobs, environment, AddressGuard.Resolver.SYSTEM, GRACE);
      return onDriver(
          driver -> outings.make(driver, errand, new AskingMainWorker(client, errand.request())));
    } catch (Refusal refusal) {
      throw Refusals.toFailure(refusal);
    }
  }

  /** A driver that a fault has come through may be broken, and is not used again. */
  private Browsed onDriver(Function<Playwright, Browsed> work) {
    Playwright driver = Objects.requireNonNullElseGet(idle.poll(), Chromium::driver);
    try {
      Browsed browsed = work.apply(driver);
      idle.add(driver);
      return browsed;
    } catch (RuntimeException e) {
      driver.close();
      throw e;
    }
  }
}
