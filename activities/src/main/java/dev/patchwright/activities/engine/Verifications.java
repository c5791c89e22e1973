package dev.patchwright.activities.engine;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.check.Revisit;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.diff.Diffs;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.LostCharacters;
import dev.patchwright.engine.proof.Verifier;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a patch to the verifier, on every page that a break knows. */
final class Verifications {
  /** Bounds a sandbox batch, and the pages that are in memory at once. */
  private static final int PAGES_AT_ONCE = 20;

  /** The records are those of the page that broke, though the proof may be of another. */
  private record Result(Proof proof, List<Row> records, @Nullable String otherPage) {}

  private final Blobs blobs;

  Verifications(Blobs blobs) {
    this.blobs = blobs;
  }

  /** The page that broke must prove the patch, and none of the source's others may refute it. */
  Step<Attempt> attempt(BreakageRef breakage, Patch patch) {
    Parser parser = Parser.load(blobs, patch.sha256());
    Breakage loaded = breakage.load(blobs);
    Step<Result> result =
        Verifier.verify(loaded, parser)
            .map(own -> new Result(unlessGarbled(loaded, own), own.records(), null));
    for (List<Revisit> others : Lists.partition(breakage.others(), PAGES_AT_ONCE)) {
      result =
          result.then(soFar ->
              soFar.proof().verdict() == Verdict.PROVEN
                  ? alsoOn(breakage, others, parser, soFar)
                  : Step.done(soFar));
    }
    return result.map(last -> save(breakage, patch, last));
  }

  private static Proof unlessGarbled(Breakage breakage, Verification verification) {
    Proof proof = verification.proof();
    return LostCharacters.in(breakage.page(), verification.records())
        .map(proof::refutedBy)
        .orElse(proof);
  }

  private Step<Result> alsoOn(
      BreakageRef breakage, List<Revisit> others, Parser parser, Result proven) {
    List<Step<Result>> results =
        others.stream()
            .map(other ->
                proofOn(breakage.on(other).load(blobs), parser)
                    .map(proof -> new Result(proof, proven.records(), other.now().url())))
            .toList();
    return Step.all(results)
        .map(all ->
            all.stream()
                .filter(result -> result.proof().verdict() == Verdict.REFUTED)
                .findFirst()
                .orElse(proven));
  }

  /**
   * The verifier allows that a page is about something else now. At the same address, with its key
   * still there, it is not.
   */
  private static Step<Proof> proofOn(Breakage other, Parser parser) {
    return Verifier.verify(other, parser)
        .map(verification -> {
          Proof proof = verification.proof();
          boolean missed =
              proof.verdict() == Verdict.INCONCLUSIVE
                  && missesKnownRecord(other, verification.records());
          return (missed
                  ? proof.refutedBy("The known record is still there, and the patch gives another.")
                  : proof)
              .onPage(other.page().url());
        });
  }

  private static boolean missesKnownRecord(Breakage other, List<Row> given) {
    IndexedPage page = IndexedPage.of(other.page());
    Set<List<String>> keys = given.stream().map(other.key()::of).collect(toSet());
    return other.baseline().rows().stream()
        .map(other.key()::of)
        .filter(key -> !keys.contains(key))
        .anyMatch(
            key -> key.stream().allMatch(value -> !value.isEmpty() && !page.find(value).isEmpty()));
  }

  private Attempt save(BreakageRef breakage, Patch patch, Result result) {
    Proof proof = result.proof();
    String diff =
        Diffs.unified(Parser.load(blobs, breakage.live()), Parser.load(blobs, patch.sha256()));
    return new Attempt(
        patch,
        proof.verdict(),
        proof.summary(),
        blobs.putJson(proof),
        blobs.putJson(result.records()),
        result.records().size(),
        blobs.put(Blob.of(diff)),
        proof.fields().stream()
            .allMatch(field -> field.verdict() == Verdict.PROVEN && field.probed()),
        result.otherPage());
  }
}
