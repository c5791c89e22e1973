package dev.patchwright.activities.notice;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.event.Event;

/** The addresses of our pages, as the readers of a notice reach them. */
public record Links(String base) {
  public Links {
    base = CharMatcher.is('/').trimTrailingFrom(base);
  }

  String to(Event event) {
    if (event.kind() == Event.Kind.DELETED) {
      return base + "/";
    }
    return event.repair() == null
        ? base + "/sources/" + event.source()
        : base + "/repairs/" + event.repair();
  }
}
