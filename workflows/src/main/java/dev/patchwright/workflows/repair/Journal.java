package dev.patchwright.workflows.repair;

import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Attempt;
import java.util.function.Consumer;

/** Hears of each stage of a search as it completes. */
public interface Journal {
  void stage(Event.Kind kind, String text);

  void attempted(Attempt attempt);

  /** Tells each stage as one sentence. */
  static Journal saying(Consumer<String> listener) {
    return new Journal() {
      @Override
      public void stage(Event.Kind kind, String text) {
        listener.accept(text);
      }

      @Override
      public void attempted(Attempt attempt) {
        listener.accept(attempt.sentence());
      }
    };
  }
}
