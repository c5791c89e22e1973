package dev.patchwright.core.browse;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a browser does once it has opened a source's address. The page is what the active window
 * shows after the last step; with no steps, it is the address as its scripts render it.
 *
 * @param overlay the site's loading overlay, for every step that names none of its own
 * @param repeatable whether the steps save nothing on the other side, so that they may run again
 * @param selfHealing whether a model may be shown a failed step's screenshot, to close a popup
 */
public record Browsing(
    List<BrowserStep> steps, @Nullable String overlay, boolean repeatable, boolean selfHealing) {
  private static final int MOST_STEPS = 100;

  public Browsing {
    steps = List.copyOf(requireNonNullElse(steps, List.of()));
    if (steps.size() > MOST_STEPS) {
      throw Refusal.badInput(
          "A source may have %d steps, not %d. Split it.".formatted(MOST_STEPS, steps.size()));
    }
    if (!steps.isEmpty() && steps.getLast().action() instanceof Action.Dialog) {
      throw Refusal.badInput(
          "The last step is a dialog. Put it before the step that makes the dialog appear.");
    }
  }

  public static Browsing of(List<BrowserStep> steps) {
    return new Browsing(steps, null, false, false);
  }

  /** Reads a list of steps, or an object that holds one as {@code steps} beside the settings. */
  public static Browsing read(JsonNode written) {
    return StepSyntax.browsing(written);
  }

  /** Whether running all the steps once more can do no harm. */
  public boolean mayRunAgain() {
    return repeatable || steps.stream().noneMatch(step -> step.action().maySave());
  }

  public boolean namesSecrets() {
    return Json.write(steps).contains("${");
  }
}
