package dev.patchwright.store;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.access.Account;
import dev.patchwright.core.access.Pass;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.feed.Delta;
import dev.patchwright.core.fetch.HostLine;
import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.ModelDiagnosis;
import dev.patchwright.core.model.Spending;
import dev.patchwright.core.notice.Cursor;
import dev.patchwright.core.notice.PostedMessage;
import dev.patchwright.core.repair.Outline;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.Ticket;
import dev.patchwright.core.source.KnownPage;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.database.Documents;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.database.Table.Index;
import dev.patchwright.store.tally.Tally;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Every kind of document in the store. */
public final class Tables {
  public static final Table<Source> SOURCES =
      new Table<>("sources", Source.class, it -> new Index(it.name(), it.name(), "", 0));

  public static final Table<Version> VERSIONS =
      new Table<>(
          "versions",
          Version.class,
          it -> new Index(Version.id(it.source(), it.number()), it.source(), "", it.number()));

  /** Tagged with the outcome. */
  public static final Table<Check> CHECKS =
      new Table<>(
          "checks",
          Check.class,
          it -> new Index(it.id(), it.source(), it.judgement().outcome().toString(), it.at()));

  /** Tagged with the state. */
  public static final Table<Repair> REPAIRS =
      new Table<>(
          "repairs",
          Repair.class,
          it -> new Index(it.id(), it.source(), it.state().toString(), it.openedAt()));

  public static final Table<Review> REVIEWS =
      new Table<>(
          "reviews",
          Review.class,
          it -> new Index(Review.id(it.repair(), it.patch()), it.source(), it.repair(), it.at()));

  public static final Table<Ticket> TICKETS =
      new Table<>(
          "tickets", Ticket.class, it -> new Index(it.id(), it.source(), it.repair(), it.at()));

  /** Tagged with the repair, and positioned by number. */
  public static final Table<Event> EVENTS =
      new Table<>(
          "events",
          Event.class,
          it ->
              new Index(
                  // Scattered, since Firestore is slow to write ids that rise in sequence.
                  Long.toHexString(Long.reverse(it.number())),
                  it.source(),
                  requireNonNullElse(it.repair(), ""),
                  it.number()));

  /** Tagged with the token's digest. */
  public static final Table<Account> ACCOUNTS =
      new Table<>(
          "accounts",
          Account.class,
          it -> new Index(it.name(), "", it.token().hex(), it.createdAt()));

  /** Positioned by when they expire. */
  public static final Table<Pass> PASSES =
      new Table<>("passes", Pass.class, it -> new Index(it.secret().hex(), "", "", it.expires()));

  /** The ledger, tagged with each call's stage. */
  public static final Table<ModelCall> MODEL_CALLS =
      new Table<>(
          "model_calls",
          ModelCall.class,
          it -> new Index(it.id(), it.question().source(), it.stage().toString(), it.at()));

  /** Tagged with the repair. */
  public static final Table<Answer> ANSWERS =
      new Table<>(
          "answers",
          Answer.class,
          it ->
              new Index(
                  it.question().digest().hex(),
                  it.question().source(),
                  it.question().repair(),
                  it.at()));

  public static final Table<Spending> SPENDING =
      new Table<>("spending", Spending.class, it -> new Index(it.id(), "", "", 0));

  /** The newest one of each repair. */
  public static final Table<ModelDiagnosis> DIAGNOSES =
      new Table<>(
          "diagnoses",
          ModelDiagnosis.class,
          it -> new Index(it.repair(), it.source(), it.repair(), it.at()));

  public static final Table<Cursor> CURSORS =
      new Table<>("cursors", Cursor.class, it -> new Index(it.channel(), "", "", 0));

  public static final Table<PostedMessage> SLACK_MESSAGES =
      new Table<>(
          "slack_messages",
          PostedMessage.class,
          it -> new Index(it.repair(), it.source(), "", it.at()));

  public static final Table<KnownPage> KNOWN_PAGES =
      new Table<>(
          "known_pages",
          KnownPage.class,
          it ->
              new Index(
                  KnownPage.id(it.source(), it.url()),
                  it.source(),
                  "",
                  it.output().page().fetchedAt()));

  /** Tagged with the repair whose gap it fills, and positioned by number. */
  public static final Table<Delta> DELTAS =
      new Table<>(
          "deltas",
          Delta.class,
          it ->
              new Index(
                  it.source() + "@" + it.number(),
                  it.source(),
                  requireNonNullElse(it.backfillOf(), ""),
                  it.number()));

  /** Tagged with the status. */
  public static final Table<BrowserRun> BROWSER_RUNS =
      new Table<>(
          "browser_runs",
          BrowserRun.class,
          it -> new Index(it.id(), it.source(), it.status().toString(), it.at()));

  public static final Table<Outline> OUTLINES =
      new Table<>("outlines", Outline.class, it -> new Index(it.parser().hex(), "", "", 0));

  public static final Table<Tally> TALLIES =
      new Table<>("tallies", Tally.class, it -> new Index(it.id(), "", "", 0));

  /** Positioned by when they lapse. */
  public static final Table<HostLine> HOST_LINES =
      new Table<>("host_lines", HostLine.class, it -> new Index(it.host(), "", "", it.lapses()));

  public static final Table<Counter> COUNTERS =
      new Table<>("counters", Counter.class, it -> new Index(it.name(), "", "", 0));

  /** A number that only rises, such as that of the last event. */
  public record Counter(String name, long value) {
    /** 0 until it is first written. */
    public static long read(Documents store, String name) {
      return store.find(COUNTERS, name).map(Counter::value).orElse(0L);
    }
  }

  private Tables() {}

  /** Read off the fields above, so that no new table can be left out of a backup or a sweep. */
  public static List<Table<?>> all() {
    List<Table<?>> tables = new ArrayList<>();
    for (Field field : Tables.class.getFields()) {
      try {
        if (field.get(null) instanceof Table<?> table) {
          tables.add(table);
        }
      } catch (IllegalAccessException e) {
        throw new LinkageError(field + " is public", e);
      }
    }
    return tables;
  }
}
