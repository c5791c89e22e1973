package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.PlaywrightException;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.browse.Action;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.browse.BrowserStep;
import dev.patchwright.core.browse.StepFailure;
import dev.patchwright.core.fetch.Origins;
import dev.patchwright.core.fetch.Secrets;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.page.TagLimit;
import dev.patchwright.workflows.browse.BrowserActivities;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through a source's steps in order, and stops at the first that fails. */
final class Tour {
  private static final Duration READING_TIMEOUT = Duration.ofSeconds(30);
  private static final Duration OPENING_TIMEOUT = Duration.ofMinutes(1);

  private final BrowserActivities.Errand errand;
  private final Stage stage;
  private final Downloads downloads;
  private final Performer performer;
  private final Healing healing;
  private final Blobs blobs;
  private final List<BrowserRun.Healing> healings = new ArrayList<>();
  private final Instant began = Instant.now();
  private String title = "";

  /** Whether the active window is one that opened although no step said that it would. */
  private boolean strayWindow;

  Tour(
      BrowserActivities.Errand errand,
      Stage stage,
      Downloads downloads,
      Performer performer,
      Overseer overseer,
      Blobs blobs) {
    this.errand = errand;
    this.stage = stage;
    this.downloads = downloads;
    this.performer = performer;
    this.healing = new Healing(errand, stage, performer, overseer, blobs);
    this.blobs = blobs;
  }

  BrowserActivities.Browsed make(Secrets secrets, Watchdog watchdog) {
    String url = errand.request().url();
    try {
      take(
          0,
          new BrowserStep(
              new Action.Goto(url), "open " + StepLog.address(url), OPENING_TIMEOUT, null, false));
      for (BrowserStep step : requireNonNull(errand.request().browsing()).steps()) {
        take(stage.log.step() + 1, step);
      }
      PageRef page = read(secrets).saveTo(blobs);
      return new BrowserActivities.Browsed(run(null), page);
    } catch (StepFailed | PlaywrightException | Refusal e) {
      return new BrowserActivities.Browsed(run(failure(e, watchdog)), null);
    }
  }

  private void take(int number, BrowserStep step) {
    title = step.title();
    stage.log.begin(number, title);
    var before = stage.page();
    try {
      performer.perform(step);
    } catch (StepFailed failed) {
      if (!healing.appliesTo(failed)) {
        throw failed;
      }
      stage.log.insist(failed.cause());
      boolean stray =
          (strayWindow || !stage.page().equals(before)) && !stage.windows.activeIsFirst();
      healings.add(healing.attempt(step, failed, stray).orElseThrow(() -> failed));
      performer.perform(step);
    }
    if (!stage.page().equals(before)) {
      strayWindow =
          stage.windows.isNewerThan(before)
              && !(step.action() instanceof Action.Click click && click.popup());
    }
    if (!(step.action() instanceof Action.Dialog)) {
      stage.dialogs.forget();
    }
  }

  private Page read(Secrets secrets) {
    stage.deadline.restart(READING_TIMEOUT);
    // Measured in the page, so that a huge one never crosses into this process.
    if (stage.page().evaluate("document.documentElement.outerHTML.length")
        instanceof Number length) {
      SizeLimit.PAGE.check(length.longValue());
    }
    Page page =
        Page.of(
            secrets.scrub(stage.page().url()),
            Instant.now(),
            secrets.scrub(stage.page().content()));
    stage.throwFault();
    SizeLimit.PAGE.check(page.body().size());
    TagLimit.check(page.body());
    Page.checkUrl(page.url());
    return page;
  }

  private StepFailure failure(RuntimeException thrown, Watchdog watchdog) {
    String cause =
        thrown instanceof PlaywrightException e
            ? Performer.summary(e)
            : String.valueOf(thrown.getMessage());
    if (watchdog.fired()) {
      cause = "The page stopped answering, so the browser was ended.";
    }
    stage.log.insist("Failed: " + cause);
    return new StepFailure(
        stage.log.step(),
        stage.log.shown(title),
        Origins.host(errand.request().url()),
        stage.log.shown(cause),
        thrown instanceof StepFailed failed && failed.kind == StepFailed.Kind.BLOCKED,
        Camera.shoot(stage).map(blobs::put).orElse(null));
  }

  private BrowserRun run(@Nullable StepFailure failure) {
    return new BrowserRun(
        errand.id(),
        errand.source(),
        errand.check(),
        began,
        stage.log.lines(),
        failure,
        downloads.saved(),
        List.copyOf(healings));
  }
}
