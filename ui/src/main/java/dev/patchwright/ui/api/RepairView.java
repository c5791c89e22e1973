package dev.patchwright.ui.api;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.model.ModelDiagnosis;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A repair as the API gives it.
 *
 * @param records the patch's output on the page that broke
 * @param suggestions unproven guesses at a few rows, where nothing could be proven
 */
public record RepairView(
    String id,
    String source,
    State state,
    String reason,
    @Nullable String by,
    Instant openedAt,
    Diagnosis diagnosis,
    @Nullable ProvenPatch patch,
    List<Row> records,
    @Nullable Proof proof,
    @Nullable Review review,
    Cost cost,
    List<Tried> attempts,
    List<Row> suggestions,
    @Nullable SelectorChange selectors) {

  public record Diagnosis(
      String summary,
      List<Finding> findings,
      String firstCheck,
      Instant since,
      @Nullable ModelDiagnosis model) {}

  public record ProvenPatch(Hash sha256, Parser parser, String author, String note, String diff) {
    public static ProvenPatch of(Attempt proposal, Blobs blobs) {
      Patch patch = proposal.patch();
      return new ProvenPatch(
          patch.sha256(),
          Parser.load(blobs, patch.sha256()),
          patch.author(),
          patch.note(),
          blobs.get(proposal.diff()).utf8());
    }
  }

  public record Tried(Hash sha256, String author, String note, Verdict verdict, String summary) {}

  public static RepairView of(Repair repair, Store store) {
    Blobs blobs = store.blobs();
    Dossier dossier = repair.dossier();
    Attempt proposal = repair.proposal();
    return new RepairView(
        repair.id(),
        repair.source(),
        repair.state(),
        repair.status().reason(),
        repair.status().by(),
        repair.openedAt(),
        new Diagnosis(
            dossier.judgement().reason(),
            dossier.judgement().findings(),
            dossier.firstCheck(),
            dossier.since(),
            store.find(Tables.DIAGNOSES, repair.id()).orElse(null)),
        proposal == null ? null : ProvenPatch.of(proposal, blobs),
        proposal == null ? List.of() : blobs.getRows(proposal.rows()),
        proposal == null ? null : blobs.getJson(proposal.proof(), Proof.class),
        proposal == null
            ? null
            : store
                .find(Tables.REVIEWS, Review.id(repair.id(), proposal.patch().sha256()))
                .orElse(null),
        repair.cost(),
        repair.attempts().stream().map(RepairView::tried).toList(),
        repair.conclusion() instanceof Conclusion.Impasse impasse
            ? impasse.suggestedRows(blobs)
            : List.of(),
        SelectorChange.of(repair, store));
  }

  private static Tried tried(Attempt attempt) {
    Patch patch = attempt.patch();
    return new Tried(
        patch.sha256(), patch.author(), patch.note(), attempt.verdict(), attempt.summary());
  }
}
