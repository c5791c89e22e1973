package dev.patchwright.activities.notice;

import dev.patchwright.core.event.Event;

/** Somewhere that people or programs are told of events. */
public interface Channel {
  /** Names its cursor in the store. */
  String name();

  /** May be called again for the same event. It must return well within a minute. */
  Receipt send(Event event);
}
