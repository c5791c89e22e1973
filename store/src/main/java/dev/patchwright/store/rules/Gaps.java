package dev.patchwright.store.rules;

import static java.util.stream.Collectors.toCollection;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.feed.RecordChange;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Enters in the feed the records that came and went while a source was broken. */
public final class Gaps {
  private static final int DELTAS_LOOKED_BACK = 200;

  private Gaps() {}

  /**
   * Each is entered as added and removed again. Safe to repeat.
   *
   * @param pages what the shipped patch read from the pages of that time, oldest first
   */
  public static void fill(Change change, Blobs blobs, String repairId, List<Baseline> pages) {
    Repair repair = change.repair(repairId);
    if (Deletion.lastRevision(change, repair.source()) >= repair.dossier().revision()) {
      return;
    }
    Source source = change.source(repair.source());
    Key key = source.evidence().key();
    Set<List<String>> told =
        toldOf(change, blobs, source, repair).map(key::of).collect(toCollection(HashSet::new));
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
    Feed.append(change, blobs, source, missed, repairId);
    if (!missed.isEmpty()) {
      String text =
          "Records that came and went while it was broken are now in the feed: %d."
              .formatted(missed.size() / 2);
      change.log(repair, Event.Kind.BACKFILLED, text, null);
    }
  }

  /** The records that the feed's readers know of: from before the break, since it, and now. */
  private static Stream<Row> toldOf(Change change, Blobs blobs, Source source, Repair repair) {
    Baseline before = repair.dossier().breakage().evidence().baselines().getFirst();
    Stream<Row> since =
        change.list(Tables.DELTAS.all().of(source.name()).last(DELTAS_LOOKED_BACK)).stream()
            .filter(delta -> !delta.at().isBefore(repair.dossier().since()))
            .flatMap(delta -> Feed.changesOf(delta, blobs).stream())
            .map(RecordChange::record);
    return Stream.concat(
        Stream.of(before.rows(), source.published().rows())
            .flatMap(rows -> blobs.getRows(rows).stream()),
        since);
  }
}
