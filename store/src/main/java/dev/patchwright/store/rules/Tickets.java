package dev.patchwright.store.rules;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import dev.patchwright.core.Ids;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.Ticket;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.Optional;

/** Tells signals that came through the sign-in from those that did not, and answers the former. */
public final class Tickets {
  private Tickets() {}

  public static Ticket issue(Change change, Repair repair, String by) {
    Ticket ticket = new Ticket(Ids.next(), repair.id(), repair.source(), by, change.now(), null);
    change.put(Tables.TICKETS, ticket);
    return ticket;
  }

  /** A ticket vouches for one signal only, so one that a reset sends again has none. */
  static Optional<Ticket> unanswered(Change change, Repair repair, Sender sender) {
    return Optional.ofNullable(sender.ticket())
        .flatMap(id -> change.find(Tables.TICKETS, id))
        .filter(ticket -> ticket.repair().equals(repair.id()) && ticket.answer() == null);
  }

  /** Answers the sender, and returns the name under which the act is logged. */
  static String answer(
      Change change, Repair repair, Sender sender, boolean accepted, String reason) {
    Optional<Ticket> ticket = unanswered(change, repair, sender);
    ticket.ifPresent(
        open -> change.put(Tables.TICKETS, open.answered(new Ticket.Answer(accepted, reason))));
    return ticket
        .map(Ticket::by)
        .orElse(
            Ascii.truncate(requireNonNullElse(sender.by(), "someone"), 80, "…") + " (unverified)");
  }
}
