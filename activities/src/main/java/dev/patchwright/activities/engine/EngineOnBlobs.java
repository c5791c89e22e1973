package dev.patchwright.activities.engine;

import com.google.common.collect.ImmutableSet;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Observation;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.engine.diff.Diffs;
import dev.patchwright.engine.drift.Inspector;
import dev.patchwright.engine.drift.Layouts;
import dev.patchwright.engine.induce.Inducer;
import dev.patchwright.engine.induce.Learner;
import dev.patchwright.engine.induce.Suggester;
import dev.patchwright.engine.proof.Verifier;
import dev.patchwright.engine.proof.Withholding;
import dev.patchwright.engine.retarget.Retargeter;
import dev.patchwright.workflows.engine.EngineActivities;
import dev.patchwright.workflows.engine.Reading;
import dev.patchwright.workflows.sandbox.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads what the engine needs from the blobs, and stores what it gives. */
public final class EngineOnBlobs implements EngineActivities {
  private final Blobs blobs;
  private final Continuations<Reading> readings;
  private final Continuations<Inspection> inspections;
  private final Continuations<List<Patch>> patches;
  private final Continuations<Attempt> attempts;
  private final Continuations<Hash> documents;

  public EngineOnBlobs(Blobs blobs) {
    this.blobs = blobs;
    this.readings = new Continuations<>(blobs);
    this.inspections = new Continuations<>(blobs);
    this.patches = new Continuations<>(blobs);
    this.attempts = new Continuations<>(blobs);
    this.documents = new Continuations<>(blobs);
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
    return new Reading(output(page, run), Row.fieldsOf(run.rows()), Key.infer(run.rows()));
  }

  private Baseline output(PageRef page, Run run) {
    return new Baseline(
        page, blobs.putJson(run.rows()), run.rows().size(), blobs.putJson(run.trace()));
  }

  @Override
  public Progress<Inspection> inspect(Grounds grounds, PageRef page, List<Hash> batches) {
    return inspections.advance(
        List.of(grounds, page), batches, () -> inspect(grounds, page.load(blobs)));
  }

  private Step<Inspection> inspect(Grounds grounds, Page page) {
    Parser live = Parser.load(blobs, grounds.parser());
    Evidence evidence = grounds.evidence();
    List<Snapshot> baselines = evidence.load(blobs);
    Hash storedTrace = evidence.baselines().getFirst().trace();
    List<Page> pages =
        storedTrace == null ? List.of(page, baselines.getFirst().page()) : List.of(page);
    return Step.run(pages.stream().map(each -> Job.of(live, each)).toList())
        .map(
            runs -> {
              Trace trace =
                  storedTrace == null
                      ? runs.getLast().trace()
                      : blobs.getJson(storedTrace, Trace.class);
              Judgement judgement =
                  Inspector.judge(
                      new Observation(
                          page,
                          runs.getFirst(),
                          evidence.key(),
                          baselines,
                          trace,
                          ImmutableSet.copyOf(evidence.retired())));
              return new Inspection(
                  judgement,
                  output(page.ref(), runs.getFirst()),
                  knownBreak(grounds, judgement, page));
            });
  }

  private @Nullable String knownBreak(Grounds grounds, Judgement judgement, Page page) {
    Grounds.Break known = grounds.known();
    return judgement.outcome() == Outcome.DRIFTED
            && known != null
            && Layouts.alike(known.page().load(blobs), page)
        ? known.repair()
        : null;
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
                .map(this::putReply));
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
            candidates(patcher, Withholding.assign(breakage.load(blobs)))
                .map(found -> found.stream().map(candidate -> save(patcher, candidate)).toList()));
  }

  private static Step<List<Candidate>> candidates(Patcher patcher, Assignment assignment) {
    return switch (patcher) {
      case RETARGET -> Retargeter.candidates(assignment);
      case INDUCE -> Inducer.candidates(assignment);
      case MODEL -> throw new IllegalArgumentException("The engine calls no model.");
    };
  }

  private Patch save(Patcher patcher, Candidate candidate) {
    return new Patch(blobs.put(candidate.parser().blob()), patcher.toString(), candidate.note());
  }

  @Override
  public Progress<Attempt> verify(BreakageRef breakage, Patch patch, List<Hash> batches) {
    return attempts.advance(
        List.of(breakage, patch),
        batches,
        () ->
            Verifier.verify(breakage.load(blobs), Parser.load(blobs, patch.sha256()))
                .map(verification -> attempt(breakage, patch, verification)));
  }

  private Attempt attempt(BreakageRef breakage, Patch patch, Verification verification) {
    Proof proof = verification.proof();
    String diff =
        Diffs.unified(Parser.load(blobs, breakage.live()), Parser.load(blobs, patch.sha256()));
    return new Attempt(
        patch,
        proof.verdict(),
        proof.summary(),
        blobs.putJson(proof),
        blobs.putJson(verification.records()),
        verification.records().size(),
        blobs.put(Blob.of(diff)),
        proof.fields().stream()
            .allMatch(field -> field.verdict() == Verdict.PROVEN && field.probed()));
  }

  @Override
  public Progress<Hash> suggest(BreakageRef breakage, List<Hash> batches) {
    return documents.advance(
        List.of("suggest", breakage),
        batches,
        () -> Suggester.suggest(breakage.load(blobs)).map(blobs::putJson));
  }
}
