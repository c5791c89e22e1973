package dev.patchwright.core.browse;

import dev.patchwright.core.blob.Hash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the healer is shown of a failed step.
 *
 * @param controls all that it may choose from: what can be clicked on whatever floats over the page
 */
public record Sighting(
    String source, String run, String step, String cause, Hash screenshot, List<Control> controls) {

  /** Something to click, with its centre in the screenshot's pixels. */
  public record Control(int number, String label, int x, int y) {}

  /**
   * The healer's answer.
   *
   * @param control the number of the one that closes the popup, if there is one
   * @param note what the popup is, or why nothing is to be clicked
   */
  public record Advice(@Nullable Integer control, String note) {}
}
