package dev.patchwright.store.retention;

import com.google.common.collect.Comparators;
import com.google.common.collect.HashBasedTable;
import dev.patchwright.core.access.Pass;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.feed.Delta;
import dev.patchwright.core.fetch.HostLine;
import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.ModelDiagnosis;
import dev.patchwright.core.notice.PostedMessage;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.repair.Ticket;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.KnownPage;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Says which documents are no longer needed. A kind that is not named here is kept for good. */
final class Expiry {
  /** However old, so that a source that is paused or seldom checked still has a history. */
  private static final int NEWEST_KEPT = 20;

  private final Store store;
  private final RetentionPolicy policy;
  private final Instant now;
  private final Map<String, Source> sources = new HashMap<>();
  private final Set<String> openRepairs = new HashSet<>();
  private final Set<String> keptRepairs = new HashSet<>();

  /** For each source, since when its pages may yet be needed to fill a gap. */
  private final Map<String, Instant> gaps = new HashMap<>();

  private final com.google.common.collect.Table<Table<?>, String, Long> oldestKept =
      HashBasedTable.create();
  private final long undelivered;

  Expiry(Store store, Snapshot snapshot, RetentionPolicy policy) {
    this.store = store;
    this.policy = policy;
    this.now = store.now();
    snapshot.forEach(Tables.SOURCES, this::note);
    snapshot.forEach(Tables.REPAIRS, this::note);
    // The newest stays too: a new channel and a new reader start from it.
    this.undelivered =
        Stream.concat(
                store.list(Tables.CURSORS.all()).stream().map(cursor -> cursor.delivered() + 1),
                store.list(Tables.EVENTS.all().last(1)).stream().map(Event::number))
            .min(Long::compare)
            .orElse(0L);
  }

  private void note(Source source) {
    sources.put(source.name(), source);
    Incident incident = source.incident();
    if (incident != null) {
      noteGap(source.name(), incident.since());
    }
  }

  private void note(Repair repair) {
    State state = repair.state();
    Instant ended = repair.status().at();
    if (state.open()) {
      openRepairs.add(repair.id());
    } else if (state == State.SHIPPED && !older(ended, policy.checks())) {
      noteGap(repair.source(), repair.dossier().since());
    } else if ((state == State.SUPERSEDED || state == State.RECOVERED)
        && older(ended, policy.history())) {
      return;
    }
    keptRepairs.add(repair.id());
  }

  private void noteGap(String source, Instant since) {
    gaps.merge(source, since, Comparators::min);
  }

  boolean expired(Object document) {
    return switch (document) {
      case Check check ->
          older(check.at(), policy.checks())
              && !(check.repair() != null && inGap(check.source(), check.at()))
              && !amongNewest(Tables.CHECKS, check);
      case BrowserRun run ->
          older(run.at(), run.downloads().isEmpty() ? policy.checks() : policy.history())
              && !amongNewest(Tables.BROWSER_RUNS, run);
      case Delta delta ->
          older(delta.at(), policy.history())
              && !inGap(delta.source(), delta.at())
              && !amongNewest(Tables.DELTAS, delta);
      case KnownPage page -> forgotten(page);
      case Event event -> expired(event);
      case HostLine line -> older(line.lapses(), policy.checks());
      case Pass pass -> pass.expires().isBefore(now);
      case Ticket ticket ->
          older(ticket.at(), policy.checks()) && !openRepairs.contains(ticket.repair());
      case Answer answer ->
          older(answer.at(), policy.checks()) && !openRepairs.contains(answer.question().repair());
      case Repair repair -> !keptRepairs.contains(repair.id());
      case Review review -> !keptRepairs.contains(review.repair());
      case ModelDiagnosis diagnosis -> !keptRepairs.contains(diagnosis.repair());
      case PostedMessage message -> !keptRepairs.contains(message.repair());
      default -> false;
    };
  }

  /** What a person did stays, and so does the whole story of a repair that stays. */
  private boolean expired(Event event) {
    return event.number() < undelivered
        && event.by() == null
        && older(event.at(), policy.history())
        && !keptRepairs.contains(event.repair());
  }

  /** Counted back from the source's last good reading, so a pause or a break costs no evidence. */
  private boolean forgotten(KnownPage page) {
    Source source = sources.get(page.source());
    Instant read = page.output().page().fetchedAt();
    return source == null
        ? older(read, policy.history())
        : source.incident() == null
            && read.plus(policy.history()).isBefore(source.published().at());
  }

  private boolean inGap(String source, Instant at) {
    return !at.isBefore(gaps.getOrDefault(source, Instant.MAX));
  }

  private <T> boolean amongNewest(Table<T> table, T document) {
    Table.Index index = table.index().apply(document);
    if (!sources.containsKey(index.source())) {
      return false;
    }
    long oldest =
        oldestKept
            .row(table)
            .computeIfAbsent(
                index.source(),
                source ->
                    store.list(table.all().of(source).last(NEWEST_KEPT)).stream()
                        .mapToLong(kept -> table.index().apply(kept).position())
                        .min()
                        .orElse(Long.MIN_VALUE));
    return index.position() >= oldest;
  }

  private boolean older(Instant at, Duration age) {
    return at.plus(age).isBefore(now);
  }
}
