package dev.patchwright.cli.client;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.State;
import dev.patchwright.ui.api.RepairView;
import dev.patchwright.ui.api.SourceView;
import java.util.List;
import java.util.function.Consumer;

/** Finds a repair, and follows it while it works. */
record RepairCalls(ApiClient api) {
  static final String NAMED = "A repair's id, or the name of a source that has one open.";
  private static final int EVENTS_AT_ONCE = 100;

  RepairView find(String idOrSource) {
    return api.find(Route.to("repairs", idOrSource), RepairView.class)
        .orElseGet(() -> openRepairOf(idOrSource));
  }

  private RepairView openRepairOf(String name) {
    String open =
        api.find(Route.to("sources", name), SourceView.class)
            .orElseThrow(() -> unknown(name))
            .repair();
    if (open == null) {
      throw Refusal.notFound(
          "%s has no open repair. `patchwright repairs --source %s` lists its earlier ones."
              .formatted(name, name));
    }
    return api.get(Route.to("repairs", open), RepairView.class);
  }

  static Refusal unknown(String name) {
    return Refusal.notFound(
        "There is no repair or source \"%s\". `patchwright repairs` and `patchwright sources` list them."
            .formatted(name));
  }

  RepairView act(String id, String verb, Form form) {
    return api.post(Route.to("repairs", id, verb), form, RepairView.class);
  }

  /** Newest first. */
  List<Event> events(String id) {
    return api.list(Route.to("repairs", id, "events"), Event.class, EVENTS_AT_ONCE);
  }

  /** Tells each stage since the repair last began to work, and returns it once it has stopped. */
  RepairView follow(String id, Consumer<String> progress) {
    long told =
        events(id).stream()
            .filter(event -> event.kind() == Event.Kind.RESUMED)
            .mapToLong(Event::number)
            .max()
            .orElse(0);
    while (true) {
      RepairView repair = api.get(Route.to("repairs", id).with("wait", "1"), RepairView.class);
      for (Event event : events(id).reversed()) {
        if (event.number() > told) {
          progress.accept("%-10s %s".formatted(event.kind(), event.text()));
          told = event.number();
        }
      }
      if (repair.state() != State.WORKING) {
        return repair;
      }
    }
  }
}
