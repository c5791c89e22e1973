package dev.patchwright.store;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.database.Documents;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.database.Transaction;
import dev.patchwright.store.tally.Tallies;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One transaction of the {@link Store}, with its time and its share of the event log. */
public final class Change implements Transaction {
  private static final String LAST_EVENT = "last-event";

  private final Transaction transaction;
  private final Instant now;

  Change(Transaction transaction, Instant now) {
    this.transaction = transaction;
    this.now = now;
  }

  public Instant now() {
    return now;
  }

  public Source source(String name) {
    return source(this, name);
  }

  static Source source(Documents documents, String name) {
    return documents
        .find(Tables.SOURCES, name)
        .orElseThrow(() ->
            Refusal.notFound(
                "There is no source \"%s\". List the sources to see their names.".formatted(name)));
  }

  public Repair repair(String id) {
    return repair(this, id);
  }

  static Repair repair(Documents documents, String id) {
    return documents
        .find(Tables.REPAIRS, id)
        .orElseThrow(() ->
            Refusal.notFound(
                "There is no repair \"%s\". List the repairs to see their ids.".formatted(id)));
  }

  public void put(Source source) {
    put(Tables.SOURCES, source);
  }

  public void put(Repair repair) {
    new Tallies(this, repair.source())
        .changed(find(Tables.REPAIRS, repair.id()).orElse(null), repair);
    put(Tables.REPAIRS, repair);
  }

  public void log(Source source, Event.Kind kind, String text, @Nullable String by) {
    put(Tables.EVENTS, new Event(count(LAST_EVENT), now, source.name(), null, kind, text, by));
  }

  public void log(Repair repair, Event.Kind kind, String text, @Nullable String by) {
    put(
        Tables.EVENTS,
        new Event(count(LAST_EVENT), now, repair.source(), repair.id(), kind, text, by));
  }

  /**
   * The counter's next number. It is given inside the transaction, so there is no gap, and none
   * turns up behind a reader.
   */
  public long count(String counter) {
    long number = Tables.Counter.read(this, counter) + 1;
    put(Tables.COUNTERS, new Tables.Counter(counter, number));
    return number;
  }

  @Override
  public <T> Optional<T> find(Table<T> table, String id) {
    return transaction.find(table, id);
  }

  @Override
  public <T> List<T> list(Query<T> query) {
    return transaction.list(query);
  }

  @Override
  public <T> void put(Table<T> table, T document) {
    transaction.put(table, document);
  }

  @Override
  public void delete(Table<?> table, String id) {
    transaction.delete(table, id);
  }
}
