package dev.patchwright.ui.repair;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import java.util.List;
import java.util.stream.Stream;

/** The open repairs, and those that ended lately. */
public record Queue(List<Repair> open, List<Repair> ended) {
  private static final int ENDED_SHOWN = 50;

  static Queue of(Store store) {
    List<Repair> open = openIn(store);
    List<Repair> ended =
        store.list(Tables.REPAIRS.all().last(open.size() + ENDED_SHOWN)).stream()
            .filter(repair -> !repair.state().open())
            .limit(ENDED_SHOWN)
            .toList();
    return new Queue(open, ended);
  }

  /** Those that wait longest come first. */
  public static List<Repair> openIn(Store store) {
    return Stream.of(State.values())
        .filter(State::open)
        .flatMap(state -> store.list(Tables.REPAIRS.all().tagged(state.toString())).stream())
        // One that moves on between two queries is found by both.
        .collect(toMap(Repair::id, repair -> repair, (_, later) -> later))
        .values()
        .stream()
        .sorted(comparing(Repair::openedAt))
        .toList();
  }
}
