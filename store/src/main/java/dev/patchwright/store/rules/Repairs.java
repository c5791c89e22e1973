package dev.patchwright.store.rules;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Symptoms;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repair's way from its first attempt to a person's decision. A closed repair never changes. */
public final class Repairs {
  /** A document must stay small however often people send rows; the log keeps every attempt. */
  private static final int ATTEMPTS_KEPT = 40;

  private final Change change;
  private final Repair repair;

  public Repairs(Change change, String id) {
    this.change = change;
    this.repair = change.repair(id);
  }

  public void note(Event.Kind kind, String text) {
    if (repair.state().open()) {
      change.log(repair, kind, text, null);
    }
  }

  public void attempted(Attempt attempt) {
    if (!repair.state().open() || repair.attempts().contains(attempt)) {
      return;
    }
    Stream<Attempt> kept =
        repair.attempts().stream().skip(Math.max(0, repair.attempts().size() + 1 - ATTEMPTS_KEPT));
    change.put(repair.withAttempts(Stream.concat(kept, Stream.of(attempt)).toList()));
    change.log(repair, Event.Kind.VERIFIED, attempt.sentence(), null);
  }

  /** Returns the state that the repair then has. */
  public State conclude(Conclusion conclusion) {
    if (!repair.state().open()
        || (repair.state() == conclusion.state() && conclusion.equals(repair.conclusion()))) {
      return repair.state();
    }
    String reason =
        switch (conclusion) {
          case Conclusion.Proposal(Attempt attempt) -> attempt.summary();
          case Conclusion.Impasse impasse -> impasse.advice();
        };
    Repair concluded = repair.withConclusion(conclusion);
    Source source = change.find(Tables.SOURCES, repair.source()).orElse(null);
    if (source == null || !repair.id().equals(source.openRepair())) {
      String why =
          "%s The source %s, so this replay ships nothing."
              .formatted(reason, source == null ? "was deleted" : "has another parser by now");
      Incidents.end(change, concluded, State.SUPERSEDED, why, null);
      return State.SUPERSEDED;
    }
    change.put(concluded.with(new Repair.Status(conclusion.state(), change.now(), reason, null)));
    change.put(source.withIncident(requireNonNull(source.incident()).curedBy(cure(concluded))));
    boolean proposed = conclusion instanceof Conclusion.Proposal;
    change.log(repair, proposed ? Event.Kind.PROPOSED : Event.Kind.STUCK, reason, null);
    return conclusion.state();
  }

  /** Ends a search that would only fail again. A proposal from before it stands again. */
  public boolean giveUp(String cause) {
    if (repair.state() != State.WORKING) {
      return false;
    }
    String advice = "The search met a fault. Replay it once that is put right: " + cause;
    note(Event.Kind.PATCHED, advice);
    var _ =
        conclude(
            repair.conclusion() instanceof Conclusion.Proposal earlier
                ? earlier
                : new Conclusion.Impasse(State.UNPROVEN, advice, null));
    return true;
  }

  private static Symptoms.@Nullable Cure cure(Repair concluded) {
    Attempt proposal = concluded.proposal();
    PageRef page = concluded.dossier().breakage().page();
    return proposal == null
        ? null
        : new Symptoms.Cure(
            proposal.patch().sha256(), new Baseline(page, proposal.rows(), proposal.count(), null));
  }

  /** A proposal goes with the old evidence: the new rows may speak against it. */
  public Dossier takeExamples(Hash rows, Sender sender) {
    Dossier dossier = repair.dossier().with(repair.dossier().breakage().withConfirmed(rows));
    resume(repair.with(dossier).withConclusion(null), "Working with the example rows.", sender);
    return dossier;
  }

  /** Returns the patch's author. */
  public String takePatch(Sender sender) {
    return resume(repair, "Verifying a person's own patch.", sender);
  }

  private String resume(Repair resumed, String what, Sender sender) {
    boolean open = repair.state().open();
    String by = Tickets.answer(change, repair, sender, open, open ? what : alreadyClosed(repair));
    if (repair.state().waiting()) {
      change.put(resumed.with(new Repair.Status(State.WORKING, change.now(), what, by)));
      change.log(repair, Event.Kind.RESUMED, what, by);
    }
    return by;
  }

  public void ignore(Sender sender, String why) {
    if (repair.state().open()) {
      change.log(
          repair, Event.Kind.IGNORED, why, Tickets.answer(change, repair, sender, false, why));
    }
  }

  public State reject(Sender sender, String reason) {
    if (!repair.state().open()) {
      return repair.state();
    }
    String by = Tickets.answer(change, repair, sender, true, "The repair is rejected.");
    Incidents.end(
        change, repair, State.REJECTED, reason.isBlank() ? "No reason was given." : reason, by);
    Source source = change.source(repair.source());
    change.put(
        source
            .with(source.live().distrusted())
            .withIncident(requireNonNull(source.incident()).rejected()));
    return State.REJECTED;
  }

  public static String alreadyClosed(Repair repair) {
    String by = repair.status().by();
    return "Repair %s is already %s%s. %s"
        .formatted(
            repair.id(), repair.state(), by == null ? "" : " by " + by, repair.status().reason());
  }
}
