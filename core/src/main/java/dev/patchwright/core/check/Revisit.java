package dev.patchwright.core.check;

import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;

/** One address as it was last read rightly, and as it is now. */
public record Revisit(Baseline before, PageRef now) {
  /** Whether the live parser still reads it rightly. */
  public boolean unbroken() {
    return before.page().sameAs(now);
  }
}
