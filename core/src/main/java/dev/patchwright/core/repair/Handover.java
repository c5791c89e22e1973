package dev.patchwright.core.repair;

import org.jspecify.annotations.Nullable;

/**
 * What a change in the store means for the repairs' workflows.
 *
 * @param closed a repair that has ended, whose workflow is to be told
 * @param opened a new repair, whose workflow is to be started
 */
public record Handover(String source, @Nullable String closed, @Nullable String opened) {
  public static Handover none(String source) {
    return new Handover(source, null, null);
  }
}
