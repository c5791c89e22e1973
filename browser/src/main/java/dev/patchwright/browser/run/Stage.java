package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Stopwatch;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import dev.patchwright.browser.net.GuardProxy;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The browser as steps see it, and every way of waiting on it. Playwright delivers events only
 * inside its own calls, so all of this runs on one thread. Its listeners are set before the first
 * click, so no window, dialog or download can come too early.
 */
final class Stage {
  private static final double TICK_MILLIS = 30;

  /** How long nothing must happen before an action counts as over. */
  private static final Duration QUIET = Duration.ofMillis(250);

  /** A page may poll for ever, so its background requests are waited for only this long. */
  private static final Duration BACKGROUND_WAIT = Duration.ofSeconds(10);

  final StepLog log;
  final Deadline deadline;
  final Typing typing;
  final Windows windows;
  final Traffic traffic;
  final Dialogs dialogs;
  private final BrowserContext context;
  private @Nullable StepFailed fault;
  private @Nullable String overlay;
  private boolean acted;

  Stage(BrowserContext context, GuardProxy proxy, StepLog log, Deadline deadline, Typing typing) {
    this.context = context;
    this.log = log;
    this.deadline = deadline;
    this.typing = typing;
    this.windows = new Windows(context, log);
    this.traffic = new Traffic(context, windows, proxy, log, this::report);
    this.dialogs = new Dialogs(context, log, typing, this::report);
  }

  /** From a listener: the step fails at its next wait. */
  void report(StepFailed found) {
    fault = requireNonNullElse(fault, found);
  }

  void beginStep() {
    acted = false;
  }

  void beginTry(Duration timeout, @Nullable String loadingOverlay) {
    deadline.restart(timeout);
    overlay = loadingOverlay;
    dialogs.arm();
  }

  /** Does something that the site may notice. */
  void act(Runnable action) {
    throwFault();
    windows.actIn(page());
    traffic.beginAction();
    acted = true;
    action.run();
  }

  boolean hasActed() {
    return acted;
  }

  Page page() {
    return windows.active();
  }

  /** What shows of the selector's matches, in the first of the active window's frames with any. */
  Locator visible(String selector) {
    List<Locator> inEach =
        windows.frames().stream()
            .map(frame ->
                frame.locator(selector).filter(new Locator.FilterOptions().setVisible(true)))
            .toList();
    return inEach.stream()
        .filter(matches -> inEach.size() == 1 || holds(() -> matches.count() > 0))
        .findFirst()
        .orElse(inEach.getFirst());
  }

  /** Whether the condition came to hold before the deadline. */
  boolean until(BooleanSupplier condition) {
    while (true) {
      throwFault();
      boolean late = deadline.passed();
      if (holds(condition) || late) {
        throwFault();
        return !late || holds(condition);
      }
      tick();
    }
  }

  void tick() {
    try {
      context.waitForCondition(
          () -> false, new BrowserContext.WaitForConditionOptions().setTimeout(TICK_MILLIS));
    } catch (TimeoutError _) {
      // The wait is there only to let events in.
    }
  }

  private static boolean holds(BooleanSupplier condition) {
    try {
      return condition.getAsBoolean();
    } catch (PlaywrightException e) {
      if (String.valueOf(e.getMessage())
          .matches("(?s).*(context was destroyed|has been closed|detached).*")) {
        return false;
      }
      throw e;
    }
  }

  void throwFault() {
    StepFailed found = fault;
    fault = null;
    if (found != null) {
      throw found;
    }
  }

  void awaitOverlay() {
    if (!until(this::overlayIsGone)) {
      throw new StepFailed(
          StepFailed.Kind.STUCK, "The overlay %s did not clear.".formatted(overlay));
    }
  }

  private boolean overlayIsGone() {
    return overlay == null || visible(overlay).count() == 0;
  }

  /**
   * Waits for whatever an action has set going: a navigation, a postback that never navigates, or
   * nothing at all.
   */
  void settle() {
    if (!until(() -> dialogs.missing().isEmpty())) {
      throw new StepFailed(
          StepFailed.Kind.OTHER,
          "No dialog with \"%s\" appeared.".formatted(dialogs.missing().orElse("")));
    }
    Stopwatch loaded = Stopwatch.createStarted();
    boolean settled =
        until(() -> {
          if (traffic.isNavigating()) {
            loaded.reset().start();
            return false;
          }
          return (traffic.quietFor(QUIET)
                  || loaded.elapsed().compareTo(BACKGROUND_WAIT) > 0
                  || deadline.passed())
              && overlayIsGone()
              && !"loading".equals(page().evaluate("document.readyState"))
              && !traffic.isNavigating();
        });
    if (!settled) {
      if (!traffic.isNavigating()) {
        awaitOverlay();
      }
      throw new StepFailed(
          StepFailed.Kind.SITE, "The page did not finish loading within the step's timeout.");
    }
    if (!traffic.quietFor(QUIET)) {
      log.note("The page is still making requests; going on without them.");
    }
  }
}
