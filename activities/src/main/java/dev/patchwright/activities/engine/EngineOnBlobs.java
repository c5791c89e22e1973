package dev.patchwright.activities.engine;

import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.brief.Briefing;
import dev.patchwright.engine.brief.Exhibits;
import dev.patchwright.engine.drift.VanishedFields;
import dev.patchwright.engine.induce.Inducer;
import dev.patchwright.engine.induce.Learner;
import dev.patchwright.engine.induce.Suggester;
import dev.patchwright.engine.locate.LostCharacters;
import dev.patchwright.engine.proof.Verifier;
import dev.patchwright.engine.proof.Withholding;
import dev.patchwright.engine.retarget.Retargeter;
import dev.patchwright.workflows.engine.EngineActivities;
import dev.patchwright.workflows.engine.Reading;
import dev.patchwright.workflows.sandbox.Progress;
import java.time.Instant;
import java.util.List;

/** Loads what the engine needs from the blobs, and stores what it gives. */
public final class EngineOnBlobs implements EngineActivities {
  private final Blobs blobs;
  private final Continuations<Reading> readings;
  private final Continuations<Inspection> inspections;
  private final Continuations<List<Patch>> patches;
  private final Continuations<Attempt> attempts;
  private final Continuations<Hash> documents;
  private final Continuations<List<Hash>> standIns;
  private final Inspections inspector;
  private final Continuations<List<Hash>> briefs;
  private final Continuations<String> errors;

  public EngineOnBlobs(Blobs blobs) {
    this.blobs = blobs;
    this.inspector = new Inspections(blobs);
    this.standIns = new Continuations<>(blobs);
    this.readings = new Continuations<>(blobs);
    this.inspections = new Continuations<>(blobs);
    this.patches = new Continuations<>(blobs);
    this.attempts = new Continuations<>(blobs);
    this.documents = new Continuations<>(blobs);
    this.briefs = new Continuations<>(blobs);
    this.errors = new Continuations<>(blobs);
  }

  @Override
  public Progress<Reading> read(Hash parser, PageRef page, List<Hash> batches) {
    return readings.advance(
        List.of(parser, page),
        batches,
        () ->
            Step.run(Job.of(Parser.load(blobs, parser), page.load(blobs)))
                .map(run -> reading(page, run)));
  }

  private Reading reading(PageRef page, Run run) {
    if (run instanceof Run.Failed failed) {
      throw Refusal.unprocessable("The parser failed: " + failed.message());
    }
    if (run.rows().stream()
        .flatMap(row -> row.fields().values().stream())
        .allMatch(Value::absent)) {
      throw Refusal.unprocessable(
          "The parser gives no records on this page. See whether it is the right page.");
    }
    LostCharacters.refuse(page.load(blobs), run.rows());
    return new Reading(
        inspector.output(page, run), Row.fieldsOf(run.rows()), Key.infer(run.rows()));
  }

  @Override
  public Progress<Inspection> inspect(Grounds grounds, PageRef page, List<Hash> batches) {
    return inspections.advance(
        List.of(grounds, page), batches, () -> inspector.ofParser(grounds, page.load(blobs)));
  }

  @Override
  public Progress<Inspection> inspectRows(
      Grounds grounds, PageRef page, Hash rows, List<Hash> batches) {
    return inspections.advance(
        List.of(grounds, page, rows),
        batches,
        () -> inspector.ofRows(grounds, page.load(blobs), rows));
  }

  @Override
  public Progress<List<Hash>> learnStandIn(
      PageRef page, Hash rows, boolean many, List<Hash> batches) {
    List<Row> posted = blobs.getRows(rows);
    return standIns.advance(
        List.of(page, rows, many),
        batches,
        () ->
            Learner.learn(page.load(blobs), posted, many)
                .map(learning ->
                    learning instanceof Learning.Learned learned
                            && Row.sameRecords(posted, learned.records())
                        ? List.of(blobs.put(learned.parser().blob()))
                        : List.of()));
  }

  @Override
  public Progress<Hash> learn(PageRef page, Hash examples, boolean many, List<Hash> batches) {
    return documents.advance(
        List.of("learn", page, examples, many),
        batches,
        () -> Learner.learn(page.load(blobs), blobs.getRows(examples), many).map(this::putReply));
  }

  @Override
  public Progress<Hash> verifyByExamples(
      Hash parser, PageRef page, Hash examples, Key key, List<Hash> batches) {
    return documents.advance(
        List.of("verify", parser, page, examples, key),
        batches,
        () ->
            Verifier.verify(
                    Parser.load(blobs, parser), page.load(blobs), blobs.getRows(examples), key)
                .map(verification -> {
                  LostCharacters.refuse(page.load(blobs), verification.records());
                  return putReply(verification);
                }));
  }

  /** The caller reads it at once, and nothing refers to it afterwards. */
  private Hash putReply(Object reply) {
    return blobs.putScratch(Blob.of(Json.write(reply)));
  }

  @Override
  public Progress<List<Patch>> patch(Patcher patcher, BreakageRef breakage, List<Hash> batches) {
    return patches.advance(
        List.of(patcher, breakage),
        batches,
        () ->
            candidates(patcher, breakage)
                .map(found -> found.stream().map(candidate -> save(patcher, candidate)).toList()));
  }

  private Step<List<Candidate>> candidates(Patcher patcher, BreakageRef breakage) {
    return switch (patcher) {
      case STAND_IN -> standIn(breakage);
      case RETARGET -> Retargeter.candidates(Withholding.assign(breakage.load(blobs)));
      case INDUCE -> Inducer.candidates(Withholding.assign(breakage.load(blobs)));
      case MODEL -> throw new IllegalArgumentException("The engine calls no model.");
    };
  }

  private Step<List<Candidate>> standIn(BreakageRef breakage) {
    Candidate unchanged =
        new Candidate(Parser.load(blobs, breakage.live()), "The stand-in reads the page as it is.");
    return inspector
        .ofParser(Grounds.of(breakage.live(), breakage.evidence()), breakage.page().load(blobs))
        .map(seen -> seen.outcome() == Outcome.HEALTHY ? List.of(unchanged) : List.of());
  }

  private Patch save(Patcher patcher, Candidate candidate) {
    return new Patch(blobs.put(candidate.parser().blob()), patcher.toString(), candidate.note());
  }

  @Override
  public Progress<Attempt> verify(BreakageRef breakage, Patch patch, List<Hash> batches) {
    return attempts.advance(
        List.of(breakage, patch), batches, () -> new Verifications(blobs).attempt(breakage, patch));
  }

  @Override
  public Progress<Hash> suggest(BreakageRef breakage, List<Hash> batches) {
    return documents.advance(
        List.of("suggest", breakage),
        batches,
        () -> Suggester.suggest(breakage.load(blobs)).map(blobs::putJson));
  }

  @Override
  public Progress<List<Hash>> brief(BreakageRef breakage, List<Hash> batches) {
    return briefs.advance(
        List.of(breakage),
        batches,
        () ->
            Briefing.of(breakage.load(blobs))
                .map(brief -> brief.map(blobs::putJson).stream().toList()));
  }

  @Override
  public Progress<String> findSyntaxError(Hash parser, List<Hash> batches) {
    Page blank = Page.of("https://blank.example/", Instant.EPOCH, "");
    return errors.advance(
        List.of(parser),
        batches,
        () ->
            Step.run(Job.of(Parser.load(blobs, parser), blank))
                .map(run ->
                    run instanceof Run.Failed failed && failed.cause() == Run.Cause.SYNTAX
                        ? failed.message()
                        : ""));
  }

  @Override
  public boolean knowsRecords(BreakageRef breakage) {
    return !new Exhibits(breakage.load(blobs)).samples().isEmpty();
  }

  @Override
  public List<String> findVanishedFields(BreakageRef breakage) {
    return VanishedFields.of(breakage.load(blobs));
  }
}
