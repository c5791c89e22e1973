package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import dev.patchwright.core.browse.Action;
import org.jspecify.annotations.Nullable;

/** The one way to an element, and the one way to click it. */
final class Clicks {
  private static final double FIRST_SLICE_MILLIS = 1_000;
  private static final double LONGEST_SLICE_MILLIS = 4_000;

  private final Stage stage;

  Clicks(Stage stage) {
    this.stage = stage;
  }

  void click(Action.Click click) {
    press(click.target(), click.hover());
    if (click.popup() && !stage.until(this::popupShows)) {
      throw new StepFailed(StepFailed.Kind.STUCK, "The click opened no window.");
    }
    stage.settle();
  }

  /** A site may open an empty window first, and fill it later. */
  private boolean popupShows() {
    return stage.windows.moved()
        && (!stage.page().url().equals("about:blank") || stage.visible("body *").count() > 0);
  }

  /** Clicks exactly once: only trials, which the page never sees, are repeated. */
  void press(String target, @Nullable String hover) {
    Locator element = reach(target, hover);
    stage.act(() -> {
      try {
        element.click(
            new Locator.ClickOptions().setNoWaitAfter(true).setTimeout(stage.deadline.millis()));
      } catch (PlaywrightException e) {
        // A button that closes its own window takes the answer with it.
        if (!element.page().isClosed()) {
          throw e;
        }
      }
    });
  }

  /** Tries in slices, since the menu may shut, and another window may become the active one. */
  private Locator reach(String target, @Nullable String hover) {
    for (double slice = FIRST_SLICE_MILLIS; ; slice = Math.min(2 * slice, LONGEST_SLICE_MILLIS)) {
      stage.awaitOverlay();
      String needed = requireNonNullElse(hover, target);
      try {
        Locator element = find(needed);
        if (hover != null) {
          stage.page().mouse().move(0, 0);
          element.hover(new Locator.HoverOptions().setTimeout(slice));
          needed = target;
          stage.visible(target).first().waitFor(new Locator.WaitForOptions().setTimeout(slice));
          element = find(target);
        }
        element.click(new Locator.ClickOptions().setTrial(true).setTimeout(slice));
        return element;
      } catch (TimeoutError _) {
        if (stage.deadline.passed()) {
          throw obstacle(needed);
        }
      }
    }
  }

  /** The one element that shows. Where several do, a guess could press the wrong button. */
  Locator find(String target) {
    if (!stage.until(() -> stage.visible(target).count() > 0)) {
      throw obstacle(target);
    }
    Locator element = stage.visible(target);
    if (element.count() > 1) {
      throw new StepFailed(
          StepFailed.Kind.OTHER,
          "%s matches several elements. Narrow it, or add \">> nth=0\" for the first."
              .formatted(target));
    }
    return element;
  }

  StepFailed obstacle(String target) {
    return new StepFailed(StepFailed.Kind.STUCK, describe(target));
  }

  private String describe(String target) {
    if (stage.page().locator(target).count() == 0) {
      return "Nothing in the active window matches %s.".formatted(target);
    }
    if (stage.visible(target).count() == 0) {
      return "%s is there, but hidden.".formatted(target);
    }
    Object cover = stage.visible(target).first().evaluate(Scripts.COVER);
    return cover == null
        ? "%s is disabled, or keeps moving.".formatted(target)
        : "The page is covered by %s.".formatted(cover);
  }
}
