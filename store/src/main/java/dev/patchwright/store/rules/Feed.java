package dev.patchwright.store.rules;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.feed.Delta;
import dev.patchwright.core.feed.RecordChange;
import dev.patchwright.core.source.Published;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source's added, changed and removed records, in order. Replaying it gives the served records.
 */
public final class Feed {
  private static final int DELTAS_READ = 100;
  private static final int ENOUGH_CHANGES = 1000;

  private Feed() {}

  /**
   * The changes after a cursor.
   *
   * @param cursor where the next stretch starts
   */
  public record Stretch(long cursor, boolean more, List<RecordChange> changes) {}

  /**
   * Cursor 0 is the beginning. It ends between two publications, so it leads to records that were
   * served.
   */
  public static Stretch since(Store store, Source source, long cursor) {
    long start = Tables.Counter.read(store, start(source));
    if (cursor > 0 && cursor < start) {
      throw Refusal.conflict(
          "The feed of %s has started again, since its key changed or it was added anew. Drop the records that you hold, and start with no cursor."
              .formatted(source.name()));
    }
    long after = Math.max(cursor, start);
    List<Delta> deltas = deltasAfter(store, source, after);
    List<RecordChange> changes = new ArrayList<>();
    int taken = 0;
    while (taken < Math.min(deltas.size(), DELTAS_READ) && changes.size() < ENOUGH_CHANGES) {
      changes.addAll(changesOf(deltas.get(taken++), store.blobs()));
    }
    return new Stretch(after + taken, taken < deltas.size(), changes);
  }

  private static List<Delta> deltasAfter(Store store, Source source, long cursor) {
    List<Delta> deltas =
        store.list(Tables.DELTAS.all().of(source.name()).after(cursor).first(DELTAS_READ + 1));
    if (!deltas.isEmpty() && deltas.getFirst().number() != cursor + 1) {
      throw Refusal.conflict(
          "The changes after %d are no longer kept. Read the records afresh, and go on from cursor %d."
              .formatted(cursor, newest(store, source)));
    }
    if (deltas.isEmpty() && cursor > newest(store, source)) {
      throw Refusal.conflict(
          "The feed of %s ends at %d, so cursor %d is not one of its own. Start again with no cursor."
              .formatted(source.name(), newest(store, source), cursor));
    }
    return deltas;
  }

  static List<RecordChange> changesOf(Delta delta, Blobs blobs) {
    return List.of(blobs.getJson(delta.changes(), RecordChange[].class));
  }

  static void append(
      Change change,
      Blobs blobs,
      Source source,
      List<RecordChange> changes,
      @Nullable String backfillOf) {
    if (!changes.isEmpty()) {
      change.put(
          Tables.DELTAS,
          new Delta(
              source.name(),
              change.count(last(source)),
              change.now(),
              blobs.putJson(changes),
              changes.size(),
              backfillOf));
    }
  }

  /** Voids every cursor that has been given out, and begins again with the served records. */
  static void restart(Change change, Blobs blobs, Source source) {
    end(change, source);
    Published served = source.published();
    append(
        change,
        blobs,
        source,
        RecordChange.between(
            List.of(), blobs.getRows(served.rows()), source.evidence().key(), served.at()),
        null);
  }

  /** One number is left out, so that a reader who was at the very end is told as well. */
  static void end(Change change, Source source) {
    change.put(Tables.COUNTERS, new Tables.Counter(start(source), change.count(last(source))));
  }

  private static long newest(Store store, Source source) {
    return Tables.Counter.read(store, last(source));
  }

  /** A counter, since the number outlives the entries that are cleared away. */
  private static String last(Source source) {
    return "deltas of " + source.name();
  }

  private static String start(Source source) {
    return "feed start of " + source.name();
  }
}
