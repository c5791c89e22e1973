package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.browse.Action;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.browse.BrowserStep;
import dev.patchwright.core.browse.Browsing;
import dev.patchwright.core.browse.Sighting;
import dev.patchwright.workflows.browse.BrowserActivities;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * After a step has failed, lets a model choose the control that closes a popup. The model only
 * picks from a list; the click is made by the very step that is then proposed.
 */
final class Healing {
  private static final int MOST_CALLS = 3;
  private static final int MOST_CONTROLS = 30;
  private static final int LONGEST_LABEL = 80;
  private static final Duration CLICK_TIMEOUT = Duration.ofSeconds(15);

  record Found(String label, int x, int y, List<String> selectors) {}

  private record Offer(Sighting.Control control, String selector) {}

  private final BrowserActivities.Errand errand;
  private final Stage stage;
  private final Performer performer;
  private final Overseer overseer;
  private final Blobs blobs;
  private int calls;

  Healing(
      BrowserActivities.Errand errand,
      Stage stage,
      Performer performer,
      Overseer overseer,
      Blobs blobs) {
    this.errand = errand;
    this.stage = stage;
    this.performer = performer;
    this.overseer = overseer;
    this.blobs = blobs;
  }

  /** Whether the step may be tried again once a popup is closed. */
  boolean appliesTo(StepFailed failed) {
    Browsing browsing = requireNonNull(errand.request().browsing());
    return browsing.selfHealing()
        && failed.kind == StepFailed.Kind.STUCK
        && stage.log.step() > 0
        && (browsing.mayRunAgain() || !stage.hasActed())
        && calls < MOST_CALLS;
  }

  /** Empty where no popup was closed. */
  Optional<BrowserRun.Healing> attempt(BrowserStep step, StepFailed failed, boolean strayWindow) {
    Blob picture = Camera.shoot(stage).orElse(null);
    List<Offer> offers = picture == null ? List.of() : offers(strayWindow);
    if (picture == null || offers.isEmpty()) {
      stage.log.note("No model was asked: the window is blank, or shows no popup to click on.");
      return Optional.empty();
    }
    calls++;
    Sighting sighting =
        new Sighting(
            errand.source(),
            errand.id(),
            step.title(),
            stage.log.shown(failed.cause()),
            blobs.put(picture),
            offers.stream().map(Offer::control).toList());
    Sighting.Advice advice = stage.deadline.excluding(() -> overseer.advise(sighting));
    stage.log.insist("The healer: " + advice.note());
    return offers.stream()
        .filter(offer -> Objects.equals(offer.control().number(), advice.control()))
        .findFirst()
        .map(offer -> close(offer, stage.log.shown(advice.note()), sighting.screenshot()));
  }

  private BrowserRun.Healing close(Offer offer, String popup, Hash screenshot) {
    Action click = new Action.Click(offer.selector(), null, false);
    stage.log.insist("Clicking %s, as the healer advises.".formatted(offer.selector()));
    // A dialog step belongs to the step after it, so the click goes before both.
    List<BrowserStep> dialogs = stage.dialogs.forget();
    performer.perform(new BrowserStep(click, null, CLICK_TIMEOUT, null, false));
    dialogs.forEach(stage.dialogs::expect);
    return new BrowserRun.Healing(
        stage.log.step() - dialogs.size(), popup, screenshot, BrowserStep.optional(click));
  }

  private List<Offer> offers(boolean strayWindow) {
    Found[] found =
        Json.MAPPER.convertValue(
            stage.page().evaluate(Scripts.CONTROLS, strayWindow), Found[].class);
    List<Offer> offers = new ArrayList<>();
    for (Found control : Iterables.limit(List.of(found), MOST_CONTROLS)) {
      String label = Ascii.truncate(stage.log.shown(control.label()), LONGEST_LABEL, "…");
      control.selectors().stream()
          // One that holds a secret, or that the step syntax refuses, could not be proposed.
          .filter(
              selector -> stage.log.shown(selector).equals(selector) && !selector.contains("${"))
          .filter(selector -> stage.visible(selector).count() == 1)
          .findFirst()
          .ifPresent(selector ->
              offers.add(
                  new Offer(
                      new Sighting.Control(offers.size() + 1, label, control.x(), control.y()),
                      selector)));
    }
    return offers;
  }
}
