package dev.patchwright.browser.run;

import com.google.common.base.Stopwatch;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import dev.patchwright.browser.net.GuardProxy;
import dev.patchwright.core.fetch.Fetch;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What the current step has set going on the network, and how its navigations have fared. */
final class Traffic {
  private static final Set<String> AWAITED = Set.of("document", "xhr", "fetch", "script");

  private final Set<Request> navigations = new HashSet<>();
  private final Set<Request> background = new HashSet<>();
  private final Stopwatch quiet = Stopwatch.createStarted();
  private final Windows windows;
  private final GuardProxy proxy;
  private final StepLog log;
  private final Consumer<StepFailed> faults;
  private int pagesLoaded;

  Traffic(
      BrowserContext context,
      Windows windows,
      GuardProxy proxy,
      StepLog log,
      Consumer<StepFailed> faults) {
    this.windows = windows;
    this.proxy = proxy;
    this.log = log;
    this.faults = faults;
    context.onRequest(this::began);
    context.onResponse(this::answered);
    context.onRequestFinished(this::ended);
    context.onRequestFailed(this::failed);
  }

  /** What an earlier step left running, such as a long poll, is not waited for again. */
  void beginAction() {
    background.clear();
    pagesLoaded = 0;
    quiet.reset().start();
  }

  boolean isNavigating() {
    navigations.removeIf(Traffic::isOrphan);
    return !navigations.isEmpty();
  }

  boolean quietFor(Duration length) {
    background.removeIf(Traffic::isOrphan);
    return background.isEmpty() && quiet.elapsed().compareTo(length) >= 0;
  }

  /** Since the action began. */
  int pagesLoaded() {
    return pagesLoaded;
  }

  private void began(Request request) {
    if (AWAITED.contains(request.resourceType())) {
      (isOfWindow(request) ? navigations : background).add(request);
    }
  }

  private void answered(Response response) {
    Request request = response.request();
    int status = response.status();
    if (!navigations.contains(request)) {
      return;
    }
    String address = StepLog.address(request.url());
    log.note("%s %s answered %d".formatted(request.method(), address, status));
    if (status >= 400) {
      faults.accept(
          new StepFailed(
              Fetch.Blocked.STATUSES.contains(status)
                  ? StepFailed.Kind.BLOCKED
                  : StepFailed.Kind.SITE,
              "%s answered %d.".formatted(address, status)));
    }
    pageOf(request)
        .ifPresent(page -> {
          // The document that made them is going, and their end is not always reported.
          background.removeIf(other -> pageOf(other).equals(Optional.of(page)));
          windows.loaded(page);
        });
  }

  private void ended(Request request) {
    if (navigations.contains(request)
        && request.failure() == null
        && request.redirectedTo() == null) {
      pagesLoaded++;
    }
    if (navigations.remove(request) || background.remove(request)) {
      quiet.reset().start();
    }
  }

  /** A navigation is aborted by a download, by a reply with no content and by a later one. */
  private void failed(Request request) {
    String error = String.valueOf(request.failure());
    if (navigations.contains(request) && !error.matches(".*(ABORTED|HTTP_RESPONSE_CODE).*")) {
      faults.accept(
          new StepFailed(
              StepFailed.Kind.SITE,
              proxy
                  .troubleWith(request.url())
                  .orElse(
                      "%s could not be loaded (%s)."
                          .formatted(StepLog.address(request.url()), error))));
    }
    ended(request);
  }

  private static boolean isOfWindow(Request request) {
    return request.isNavigationRequest()
        && pageOf(request).map(page -> page.mainFrame().equals(request.frame())).orElse(true);
  }

  private static boolean isOrphan(Request request) {
    return pageOf(request)
        .filter(page -> page.isClosed() || request.frame().isDetached())
        .isPresent();
  }

  /** A new window's first request comes before the window does. */
  private static Optional<Page> pageOf(Request request) {
    try {
      return Optional.ofNullable(request.frame().page());
    } catch (PlaywrightException _) {
      return Optional.empty();
    }
  }
}
