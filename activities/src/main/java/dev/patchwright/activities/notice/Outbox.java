package dev.patchwright.activities.notice;

import com.google.common.collect.Comparators;
import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.core.Ids;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.notice.Cursor;
import dev.patchwright.store.Change;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.StoreFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends the event log to one channel: in order, at least once, and from one instance at a time. It
 * only reads what others have committed, so a channel that is down delays nothing else.
 */
public final class Outbox implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
  private static final Set<Event.Kind> TOLD =
      Sets.immutableEnumSet(
          Event.Kind.OPENED,
          Event.Kind.PROPOSED,
          Event.Kind.STUCK,
          Event.Kind.REVIEWED,
          Event.Kind.RESUMED,
          Event.Kind.SHIPPED,
          Event.Kind.REJECTED,
          Event.Kind.SUPERSEDED,
          Event.Kind.RECOVERED,
          Event.Kind.FLAGGED,
          Event.Kind.EMPTIED,
          Event.Kind.CLEARED,
          Event.Kind.ROLLED_BACK,
          Event.Kind.ACCEPTED,
          Event.Kind.RETIRED,
          Event.Kind.DELETED);
  private static final Duration LEASE = Duration.ofMinutes(1);
  private static final Duration LONGEST_BACK_OFF = Duration.ofMinutes(5);
  private static final Duration LONGEST_RETRY_AFTER = Duration.ofHours(1);
  private static final Duration LOOK_AGAIN = Duration.ofMillis(250);
  private static final Duration DRAIN = Duration.ofSeconds(2);
  private static final int FAULTS_BEFORE_SKIPPING = 10;
  private static final int EVENTS_AT_ONCE = 50;

  private final Store store;
  private final Channel channel;
  private final String instance = Ids.next();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread sender = Thread.ofVirtual().name("outbox").unstarted(this::run);

  /** Nothing up to here is left to send. Kept in memory, so an untold event costs no write. */
  private long passed;

  /** A channel that is new to the store starts at the end of the log. */
  Outbox(Store store, Channel channel) {
    this.store = store;
    this.channel = channel;
    this.passed = store.change(this::cursor).delivered();
  }

  public static Outbox start(Store store, Channel channel) {
    Outbox outbox = new Outbox(store, channel);
    outbox.sender.start();
    return outbox;
  }

  /** For a channel that is switched off, so that it starts afresh when it is switched on again. */
  public static void forget(Store store, String channel) {
    if (store.find(Tables.CURSORS, channel).isPresent()) {
      store.run(change -> change.delete(Tables.CURSORS, channel));
    }
  }

  private void run() {
    while (!stopping()) {
      try {
        var _ = store.await(this::pending, event -> event.isPresent() || stopping(), LEASE);
        if (!stopping() && !sendNext()) {
          var _ = Uninterruptibles.awaitUninterruptibly(closed, LOOK_AGAIN);
        }
      } catch (RuntimeException e) {
        if (!stopping()) {
          LOG.warn("The notices for {} wait for the store: {}", channel.name(), e.toString());
          var _ = Uninterruptibles.awaitUninterruptibly(closed, LOOK_AGAIN.multipliedBy(20));
        }
      }
    }
  }

  /** Makes one try. False where nothing is due, or it is not this instance's turn. */
  boolean sendNext() {
    Cursor seen =
        store.find(Tables.CURSORS, channel.name()).orElseGet(() -> store.change(this::cursor));
    passed = Math.max(passed, seen.delivered());
    Optional<Event> next = seen.notBefore().isAfter(store.now()) ? Optional.empty() : pending();
    if (next.isEmpty() || !store.change(change -> claim(change, seen))) {
      return false;
    }
    Event event = next.get();
    Receipt receipt = send(event, seen);
    report(event, receipt);
    store.run(change -> settle(change, event, receipt));
    return true;
  }

  private Optional<Event> pending() {
    while (true) {
      List<Event> events = store.list(Tables.EVENTS.all().after(passed).first(EVENTS_AT_ONCE));
      for (Event event : events) {
        if (TOLD.contains(event.kind())) {
          return Optional.of(event);
        }
        passed = event.number();
      }
      if (events.size() < EVENTS_AT_ONCE) {
        return Optional.empty();
      }
    }
  }

  private Cursor cursor(Change change) {
    return change
        .find(Tables.CURSORS, channel.name())
        .orElseGet(() -> {
          long end =
              change.list(Tables.EVENTS.all().last(1)).stream()
                  .mapToLong(Event::number)
                  .max()
                  .orElse(0);
          Cursor fresh = Cursor.at(channel.name(), end, Instant.EPOCH);
          change.put(Tables.CURSORS, fresh);
          return fresh;
        });
  }

  private boolean claim(Change change, Cursor seen) {
    boolean unchanged = cursor(change).equals(seen);
    if (unchanged) {
      change.put(Tables.CURSORS, seen.heldBy(instance, change.now().plus(LEASE)));
    }
    return unchanged;
  }

  private Receipt send(Event event, Cursor cursor) {
    try {
      return channel.send(event);
    } catch (StoreFailure e) {
      return new Receipt.Failed(String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      LOG.error("Event {} could not be put into words for {}", event.number(), channel.name(), e);
      String why = "Patchwright met a fault. Its log has the details.";
      return cursor.failures() < FAULTS_BEFORE_SKIPPING
          ? new Receipt.Failed(why)
          : new Receipt.Refused(why);
    }
  }

  private void report(Event event, Receipt receipt) {
    switch (receipt) {
      case Receipt.Sent _ -> {}
      case Receipt.Failed failed ->
          LOG.warn(
              "Event {} has not reached {}, and will be sent again. {}",
              event.number(),
              channel.name(),
              failed.why());
      case Receipt.Refused refused ->
          LOG.error(
              "Event {} is skipped for {}. {}", event.number(), channel.name(), refused.why());
    }
  }

  /** Where the lease ran out and another instance has taken over, that one has the last word. */
  private void settle(Change change, Event event, Receipt receipt) {
    Cursor cursor = cursor(change);
    if (instance.equals(cursor.holder())) {
      change.put(
          Tables.CURSORS,
          switch (receipt) {
            case Receipt.Sent sent ->
                Cursor.at(channel.name(), event.number(), change.now().plus(sent.pause()));
            case Receipt.Refused _ -> Cursor.at(channel.name(), event.number(), change.now());
            case Receipt.Failed failed ->
                cursor.failed(
                    failed.why(),
                    change.now().plus(backOff(cursor.failures(), failed.retryAfter())));
          });
    }
  }

  private static Duration backOff(int failures, Duration asked) {
    Duration doubled = Duration.ofSeconds(1L << Math.min(failures, 16));
    return Comparators.max(
        Comparators.min(doubled, LONGEST_BACK_OFF), Comparators.min(asked, LONGEST_RETRY_AFTER));
  }

  private boolean stopping() {
    return closed.getCount() == 0;
  }

  /**
   * Gives a send that is under way a moment to be booked, so that the next start won't repeat it.
   */
  @Override
  public void close() {
    closed.countDown();
    Uninterruptibles.joinUninterruptibly(sender, DRAIN);
  }
}
