package dev.patchwright.ui.repair;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.display.RecordTable;
import dev.patchwright.workflows.repair.RepairWorkflow;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a repair's card from the store. */
public final class Cards {
  private static final int GUESSES = 3;
  private static final int EVENTS = 100;

  private final Store store;
  private final Blobs blobs;
  private final @Nullable String temporalUi;

  public Cards(Store store, @Nullable String temporalUi) {
    this.store = store;
    this.blobs = store.blobs();
    this.temporalUi = temporalUi;
  }

  public Card of(Repair repair, String viewer) {
    Dossier dossier = repair.dossier();
    Evidence evidence = dossier.breakage().evidence();
    List<Row> before = watched(evidence.baselines().getFirst().rows(), evidence);
    List<Row> broken = watched(dossier.brokenRows(), evidence);
    Attempt proposal = repair.proposal();
    return new Card(
        repair,
        store.find(Tables.DIAGNOSES, repair.id()).orElse(null),
        RecordTable.of(before),
        RecordTable.against(broken, before),
        proposal == null ? null : fix(repair, proposal, before, broken),
        guesses(repair),
        Parser.load(blobs, draft(repair, viewer)),
        store.find(Tables.SOURCES, repair.source()).orElse(null),
        store.list(Tables.EVENTS.all().tagged(repair.id()).last(EVENTS)).reversed(),
        temporalUi == null
            ? null
            : temporalUi + "/workflows/" + RepairWorkflow.workflowId(repair.id()));
  }

  private List<Row> watched(Hash rows, Evidence evidence) {
    return blobs.getRows(rows).stream().map(row -> row.without(evidence.retired())).toList();
  }

  private Card.Fix fix(Repair repair, Attempt proposal, List<Row> before, List<Row> broken) {
    List<Row> repaired = blobs.getRows(proposal.rows());
    return new Card.Fix(
        Trial.of(repair, proposal, repaired, blobs),
        Specimen.choose(repair.dossier().breakage().evidence().key(), before, broken, repaired),
        store.find(Tables.REVIEWS, Review.id(repair.id(), proposal.patch().sha256())).orElse(null));
  }

  /** Rows that a person has sent come first, so that a slip in them can be corrected. */
  private List<Row> guesses(Repair repair) {
    Hash confirmed = repair.dossier().breakage().confirmed();
    List<Row> suggested =
        repair.conclusion() instanceof Conclusion.Impasse impasse
            ? impasse.suggestedRows(blobs)
            : List.of();
    Key key = repair.dossier().breakage().evidence().key();
    List<Row> sent = confirmed == null ? List.of() : blobs.getRows(confirmed);
    Set<List<String>> sentKeys = sent.stream().map(key::of).collect(toSet());
    Stream<Row> guessed = suggested.stream().filter(row -> !sentKeys.contains(key.of(row)));
    List<Row> rows = Stream.concat(sent.stream().limit(GUESSES), guessed).toList();
    return rows.isEmpty() ? Collections.nCopies(GUESSES, new Row(Map.of())) : rows;
  }

  /** Whoever has tried a patch goes on from it. */
  private static Hash draft(Repair repair, String viewer) {
    return Stream.concat(
            repair.attempts().reversed().stream()
                .filter(attempt -> attempt.patch().author().equals(viewer)),
            Stream.ofNullable(repair.proposal()))
        .map(attempt -> attempt.patch().sha256())
        .findFirst()
        .orElse(repair.dossier().breakage().live());
  }
}
