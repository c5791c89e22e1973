package dev.patchwright.browser.run;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.WaitUntilState;
import dev.patchwright.core.browse.Action;
import dev.patchwright.core.browse.BrowserStep;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out one step. */
final class Performer {
  private static final String HEIGHT = "document.documentElement.scrollHeight";

  private final Stage stage;
  private final Clicks clicks;
  private final Downloads downloads;
  private final @Nullable String usualOverlay;

  Performer(Stage stage, Clicks clicks, Downloads downloads, @Nullable String usualOverlay) {
    this.stage = stage;
    this.clicks = clicks;
    this.downloads = downloads;
    this.usualOverlay = usualOverlay;
  }

  void perform(BrowserStep step) {
    Runnable beginTry =
        () ->
            stage.beginTry(step.timeout(), step.overlay() == null ? usualOverlay : step.overlay());
    stage.beginStep();
    beginTry.run();
    try {
      switch (step.action()) {
        case Action.Goto(String url) -> open(url);
        case Action.Click click -> clicks.click(click);
        case Action.Fill fill -> fill(fill);
        case Action.Select select -> select(select);
        case Action.Wait wait -> await(wait);
        case Action.Pause(Duration length) -> pause(length, step.timeout());
        case Action.Scroll scroll -> scroll(scroll);
        case Action.Dialog _ -> stage.dialogs.expect(step);
        case Action.Download download -> downloads.download(download, beginTry);
      }
    } catch (StepFailed failed) {
      if (!step.optional() || failed.kind != StepFailed.Kind.STUCK || stage.hasActed()) {
        throw failed;
      }
      stage.log.note("Skipped, being optional. " + failed.cause());
    } catch (PlaywrightException e) {
      stage.throwFault();
      throw new StepFailed(
          e instanceof TimeoutError ? StepFailed.Kind.STUCK : StepFailed.Kind.OTHER, summary(e));
    }
  }

  /** Only the first line: Playwright's call log quotes what was typed. */
  static String summary(PlaywrightException failure) {
    String message =
        String.valueOf(failure.getMessage()).replaceFirst("^Error \\{\\s*message='", "");
    return "The browser says: "
        + message.lines().findFirst().orElse("").replaceFirst("Timeout \\d+ms", "Timeout");
  }

  private void open(String url) {
    Page page = stage.page();
    String whole =
        url.matches("(?is)https?://.*")
            ? url
            : String.valueOf(page.evaluate("url => new URL(url, location.href).href", url));
    String checked = dev.patchwright.core.page.Page.checkUrl(whole);
    stage.act(() -> {
      try {
        page.navigate(
            checked,
            new Page.NavigateOptions()
                .setWaitUntil(WaitUntilState.COMMIT)
                .setTimeout(stage.deadline.millis()));
      } catch (TimeoutError _) {
        // It goes on. The step's own deadline leaves out the wait for the host's turn.
      } catch (PlaywrightException e) {
        stage.until(() -> !stage.traffic.isNavigating());
        throw e;
      }
    });
    stage.settle();
  }

  private void fill(Action.Fill fill) {
    stage.awaitOverlay();
    Locator field = clicks.find(fill.target());
    String value = stage.typing.valueFor(fill.target(), fill.value(), field.page(), fill.origin());
    stage.act(
        () -> field.fill(value, new Locator.FillOptions().setTimeout(stage.deadline.millis())));
    stage.settle();
  }

  private void select(Action.Select select) {
    stage.awaitOverlay();
    Locator list = clicks.find(select.target());
    String value = stage.typing.valueFor(select.target(), select.value(), list.page(), null);
    try {
      stage.act(() ->
          list.selectOption(
              value, new Locator.SelectOptionOptions().setTimeout(stage.deadline.millis())));
    } catch (TimeoutError _) {
      throw new StepFailed(
          StepFailed.Kind.OTHER,
          "%s offers no option \"%s\".".formatted(select.target(), select.value()));
    }
    stage.settle();
  }

  private void await(Action.Wait wait) {
    if (!stage.until(() -> (stage.visible(wait.target()).count() == 0) == wait.gone())) {
      throw wait.gone()
          ? new StepFailed(StepFailed.Kind.STUCK, "%s did not go away.".formatted(wait.target()))
          : clicks.obstacle(wait.target());
    }
    stage.settle();
  }

  private void pause(Duration length, Duration timeout) {
    stage.deadline.restart(length);
    stage.until(() -> false);
    stage.deadline.restart(timeout);
    stage.settle();
  }

  private void scroll(Action.Scroll scroll) {
    stage.awaitOverlay();
    if (scroll.target() != null) {
      Locator element = clicks.find(scroll.target());
      stage.act(() -> element.evaluate("element => element.scrollIntoView()"));
      stage.settle();
      return;
    }
    for (int turn = 0; turn < scroll.times(); turn++) {
      if (stage.deadline.passed()) {
        throw new StepFailed(
            StepFailed.Kind.OTHER, "The page was still growing at the step's timeout.");
      }
      Object height = stage.page().evaluate(HEIGHT);
      stage.act(() ->
          stage.page().evaluate("scrollTo({top: %s, behavior: 'instant'})".formatted(HEIGHT)));
      stage.settle();
      if (Objects.equals(height, stage.page().evaluate(HEIGHT))) {
        return;
      }
    }
  }
}
