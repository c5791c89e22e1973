package dev.patchwright.store.rules;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Documents;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Stops watching a source for good. Its versions, its decided repairs and its log stay, and
 * retention takes the rest in time.
 */
public final class Deletion {
  private Deletion() {}

  /** One handover for each source that went: the named one, and that of its detail pages. */
  public static List<Handover> of(Change change, String name, String by) {
    Source source = change.source(name);
    requireUnneeded(change, source);
    Optional<Source> details = DetailSources.of(change, source);
    return Stream.concat(Stream.of(source), details.stream())
        .map(it -> delete(change, it, by))
        .toList();
  }

  /** A source that takes the name again starts above it, so nothing older can pass for its own. */
  static long lastRevision(Documents store, String name) {
    return Tables.Counter.read(store, counter(name));
  }

  private static Handover delete(Change change, Source source, String by) {
    String text = "The source was deleted.";
    var _ = Incidents.close(change, source, State.SUPERSEDED, text, by);
    change.log(source, Event.Kind.DELETED, text, by);
    change.put(
        Tables.COUNTERS, new Tables.Counter(counter(source.name()), source.live().revision()));
    Feed.end(change, source);
    change.delete(Tables.SOURCES, source.name());
    return new Handover(source.name(), source.openRepair(), null);
  }

  private static void requireUnneeded(Change change, Source source) {
    if (source.settings().origin() != Origin.DETAILS) {
      return;
    }
    String list = Crawl.Details.listOf(source.name());
    if (change.source(list).settings().crawl().details() != null) {
      throw Refusal.conflict(
          "%s reads the detail pages of %s. Delete that source, or first take \"details\" out of its file."
              .formatted(source.name(), list));
    }
  }

  private static String counter(String name) {
    return "last revision of " + name;
  }
}
