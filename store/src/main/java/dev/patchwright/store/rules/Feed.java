package dev.patchwright.store.rules;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.feed.Delta;
import dev.patchwright.core.feed.RecordChange;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Documents;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A source's added, changed and removed records, in order. Replaying it gives the served records.
 */
public final class Feed {
  private static final int DELTAS_LOOKED_BACK = 200;

  private Feed() {}

  /** The number of the source's last entry, which outlives the entries that are cleared away. */
  public static long newest(Documents store, Source source) {
    return store.find(Tables.COUNTERS, counter(source)).map(Tables.Counter::value).orElse(0L);
  }

  private static String counter(Source source) {
    return "deltas of " + source.name();
  }

  static void append(
      Change change,
      Blobs blobs,
      Source source,
      List<RecordChange> changes,
      @Nullable String backfillOf) {
    if (changes.isEmpty()) {
      return;
    }
    long number = newest(change, source) + 1;
    change.put(Tables.COUNTERS, new Tables.Counter(counter(source), number));
    change.put(
        Tables.DELTAS,
        new Delta(
            source.name(),
            number,
            change.now(),
            blobs.putJson(changes),
            changes.size(),
            backfillOf));
  }

  /**
   * Enters the records that came and went while a source was broken, each as added and removed
   * again. Safe to repeat.
   *
   * @param pages what the shipped patch read from the pages of that time, oldest first
   */
  public static void fillGap(Change change, Blobs blobs, String repairId, List<Baseline> pages) {
    Repair repair = change.repair(repairId);
    Source source = change.source(repair.source());
    Key key = source.evidence().key();
    Set<List<String>> told = new HashSet<>();
    blobs.getRows(source.published().rows()).forEach(row -> told.add(key.of(row)));
    blobs
        .getRows(repair.dossier().breakage().evidence().baselines().getFirst().rows())
        .forEach(row -> told.add(key.of(row)));
    for (Delta delta :
        change.list(Tables.DELTAS.all().of(source.name()).last(DELTAS_LOOKED_BACK))) {
      if (!delta.at().isBefore(repair.dossier().since())) {
        Stream.of(blobs.getJson(delta.changes(), RecordChange[].class))
            .forEach(entry -> told.add(entry.key()));
      }
    }
    List<RecordChange> missed = new ArrayList<>();
    for (Baseline page : pages) {
      List<Row> fresh =
          Publishing.watched(source, page, blobs).stream()
              .filter(row -> !told.contains(key.of(row)))
              .toList();
      for (Row row : fresh) {
        told.add(key.of(row));
        missed.add(
            new RecordChange(
                RecordChange.Type.ADDED, key.of(row), row, null, page.page().fetchedAt(), true));
        missed.add(
            new RecordChange(
                RecordChange.Type.REMOVED, key.of(row), row, null, change.now(), true));
      }
    }
    append(change, blobs, source, missed, repairId);
    if (!missed.isEmpty()) {
      String text =
          "Records that came and went while it was broken are now in the feed: %d."
              .formatted(missed.size() / 2);
      change.log(repair, Event.Kind.BACKFILLED, text, null);
    }
  }
}
