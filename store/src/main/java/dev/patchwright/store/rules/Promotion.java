package dev.patchwright.store.rules;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Finale;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.AutoMerge;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Live;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Documents;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The only way in which a patch goes live. */
public final class Promotion {
  private final Change change;
  private final Blobs blobs;
  private final Repair repair;
  private final Source source;

  private Promotion(Change change, Blobs blobs, Repair repair) {
    this.change = change;
    this.blobs = blobs;
    this.repair = repair;
    this.source = change.source(repair.source());
  }

  /** Empty where the repair has no proposal that could still go live. */
  public static Optional<Finale> finale(Documents store, Repair repair) {
    return store.find(Tables.SOURCES, repair.source()).flatMap(source -> finale(source, repair));
  }

  private static Optional<Finale> finale(Source source, Repair repair) {
    Attempt proposal = repair.proposal();
    Incident incident = source.incident();
    if (repair.state() != State.AWAITING_APPROVAL
        || proposal == null
        || incident == null
        || !repair.id().equals(source.openRepair())
        || source.live().revision() != repair.dossier().revision()) {
      return Optional.empty();
    }
    BreakageRef proven = repair.dossier().breakage();
    PageRef newest = requireNonNull(incident.newest().output()).page();
    BreakageRef last =
        newest.body().equals(proven.page().body())
            ? proven.withOldLayout(incident.oldLayout())
            : BreakageRef.of(proven.live(), newest, withProven(proven, proposal))
                .withOldLayout(incident.oldLayout());
    return Optional.of(new Finale(last, proposal, last.equals(proven)));
  }

  /** The proven records are the best evidence for a later page in the same layout. */
  private static Evidence withProven(BreakageRef proven, Attempt proposal) {
    Baseline records = new Baseline(proven.page(), proposal.rows(), proposal.count(), null);
    return proven
        .evidence()
        .withBaselines(List.of(proven.evidence().baselines().getFirst(), records));
  }

  /** The operator whose standing approval covers the repair's proposal, if there is one. */
  public static Optional<String> standingApproval(Source source, Repair repair) {
    Attempt proposal = repair.proposal();
    return Optional.ofNullable(source.settings().autoMerge())
        .filter(grant -> source.live().approvalsInARow() >= grant.after())
        .filter(_ -> proposal != null && proposal.everyFieldProbed())
        .map(AutoMerge::grantedBy);
  }

  /**
   * Ships the proposal, unless its last verification refuted it. Where that verification missed a
   * page of the old layout, the repair is left waiting, for the caller to verify it again.
   *
   * @param last the verifier's word on {@code finale}
   * @param sender null for an auto-merge
   */
  public static Handover promote(
      Change change,
      Blobs blobs,
      String repairId,
      Finale finale,
      Attempt last,
      @Nullable Sender sender) {
    Repair repair = change.repair(repairId);
    Optional<Finale> current =
        finale(change, repair)
            .filter(now -> now.proposal().patch().sha256().equals(last.patch().sha256()));
    if (current.isEmpty()) {
      return new Handover(repair.source(), null, successor(change, repair));
    }
    Promotion promotion = new Promotion(change, blobs, repair);
    boolean approved = sender != null || standingApproval(promotion.source, repair).isPresent();
    if (approved && last.verdict() == Verdict.REFUTED) {
      return promotion.supersede(last, sender);
    }
    if (approved && finale.covers(current.get())) {
      promotion.ship(finale, last, sender);
    }
    return Handover.none(repair.source());
  }

  private void ship(Finale finale, Attempt last, @Nullable Sender sender) {
    Live live = source.live();
    int number = Versions.next(change, source.name());
    boolean signedIn = sender != null && Tickets.unanswered(change, repair, sender).isPresent();
    String text = "Version %d is live.".formatted(number);
    String by =
        sender == null
            ? standingApproval(source, repair).orElseThrow() + " (standing approval)"
            : Tickets.answer(change, repair, sender, true, text);
    Patch patch = finale.proposal().patch();
    var _ = Versions.succeed(change, source, patch.sha256(), patch.author(), by, repair.id());
    Source shipped =
        Incidents.close(change, source, State.SHIPPED, text, by)
            .with(
                new Live(
                    number,
                    live.revision() + 1,
                    patch.sha256(),
                    live.approvalsInARow() + (signedIn ? 1 : 0),
                    sender == null))
            .with(source.health().settled(Outcome.HEALTHY, text));
    change.put(withProvenRecords(shipped, finale, last));
  }

  /** An inconclusive last verification lets the patch through, but not its records. */
  private Source withProvenRecords(Source shipped, Finale finale, Attempt last) {
    Attempt proven = last.proven() ? last : finale.proposal();
    PageRef page = (last.proven() ? finale.breakage() : repair.dossier().breakage()).page();
    Baseline records = new Baseline(page, proven.rows(), proven.count(), null);
    List<Baseline> baselines =
        Stream.concat(Stream.of(records), finale.breakage().oldLayout().stream()).toList();
    Source rebased = shipped.with(source.evidence().withBaselines(baselines));
    return !source.settings().onePageIsAll() || page.fetchedAt().isBefore(source.published().at())
        ? rebased
        : Publishing.publish(
            change, rebased.with(rebased.health().counting(records.count())), records, blobs);
  }

  private Handover supersede(Attempt last, @Nullable Sender sender) {
    String why = "The patch failed its last verification, on the newest pages. " + last.summary();
    if (sender != null) {
      var _ = Tickets.answer(change, repair, sender, false, why + " A new repair has started.");
    }
    change.put(Incidents.open(change, source, requireNonNull(source.incident()).newest(), why));
    return new Handover(source.name(), null, change.source(source.name()).openRepair());
  }

  /** A repeated call must still start the repair that the first one opened. */
  private static @Nullable String successor(Change change, Repair repair) {
    return change
        .find(Tables.SOURCES, repair.source())
        .filter(_ -> repair.state() == State.SUPERSEDED)
        .map(Source::openRepair)
        .orElse(null);
  }
}
