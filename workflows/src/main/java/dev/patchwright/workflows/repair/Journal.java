package dev.patchwright.workflows.repair;

import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Attempt;

/** Hears of each stage of a search as it completes. */
public interface Journal {
  void stage(Event.Kind kind, String text);

  void attempted(Attempt attempt);
}
