package dev.patchwright.core.browse;

import dev.patchwright.core.blob.Hash;
import org.jspecify.annotations.Nullable;

/**
 * Why a run stopped.
 *
 * @param step counted from 1; 0 is the opening of the source's address
 * @param cause one sentence that names no step and no time, so that equal causes read the same
 * @param blocked whether the site does not want us, as opposed to failing
 * @param screenshot a PNG of the active window, where it showed anything
 */
public record StepFailure(
    int step, String title, String host, String cause, boolean blocked, @Nullable Hash screenshot) {

  public String sentence() {
    return (step == 0 ? "Opening the page" : "Step %d (%s)".formatted(step, title))
        + " failed. "
        + cause;
  }
}
