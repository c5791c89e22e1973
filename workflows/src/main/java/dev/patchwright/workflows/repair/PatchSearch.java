package dev.patchwright.workflows.repair;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.State;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.engine.Engine;
import io.temporal.failure.ActivityFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Patches and verifies, cheapest first, until a patch is proven or the patchers have run out. */
public final class PatchSearch {
  private static final int CANDIDATES_OF_A_PATCHER = 6;

  private final Engine engine;
  private final Journal journal;

  public PatchSearch(Engine engine, Journal journal) {
    this.engine = engine;
    this.journal = journal;
  }

  public Conclusion run(BreakageRef breakage, List<Patcher> patchers) {
    List<Attempt> attempts = new ArrayList<>();
    for (Patcher patcher : patchers) {
      try {
        tryCandidates(breakage, patcher, attempts);
      } catch (ActivityFailure fault) {
        journal.stage(
            Event.Kind.PATCHED, "%s met a fault: %s".formatted(patcher, Refusals.reason(fault)));
      }
      if (!attempts.isEmpty() && attempts.getLast().proven()) {
        return new Conclusion.Proposal(attempts.getLast());
      }
    }
    return impasse(breakage, attempts);
  }

  /** A person's own patch faces the same verifier. If it fails, what stood before stands again. */
  public Conclusion tryOwn(BreakageRef breakage, Patch patch, Conclusion before) {
    String failure;
    try {
      Attempt attempt = verify(breakage, patch);
      if (attempt.proven()) {
        return new Conclusion.Proposal(attempt);
      }
      failure = attempt.sentence();
    } catch (ActivityFailure fault) {
      failure =
          "The patch could not be verified: %s Send it again.".formatted(Refusals.reason(fault));
      journal.stage(Event.Kind.VERIFIED, failure);
    }
    return before instanceof Conclusion.Impasse impasse
        ? new Conclusion.Impasse(impasse.state(), failure, impasse.suggestions())
        : before;
  }

  private void tryCandidates(BreakageRef breakage, Patcher patcher, List<Attempt> attempts) {
    if (!Patcher.FREE.contains(patcher)) {
      return;
    }
    List<Patch> fresh =
        engine.patch(patcher, breakage).stream()
            .filter(
                patch ->
                    attempts.stream().noneMatch(old -> old.patch().sha256().equals(patch.sha256())))
            .limit(CANDIDATES_OF_A_PATCHER)
            .toList();
    journal.stage(
        Event.Kind.PATCHED,
        fresh.isEmpty()
            ? "%s found no patch.".formatted(patcher)
            : "%s found a patch. %s".formatted(patcher, fresh.getFirst().note()));
    for (Patch patch : fresh) {
      attempts.add(verify(breakage, patch));
      if (attempts.getLast().proven()) {
        return;
      }
    }
  }

  private Attempt verify(BreakageRef breakage, Patch patch) {
    Attempt attempt = engine.verify(breakage, patch);
    journal.attempted(attempt);
    return attempt;
  }

  private Conclusion impasse(BreakageRef breakage, List<Attempt> attempts) {
    Optional<Attempt> undecided =
        attempts.stream().filter(attempt -> attempt.verdict() == Verdict.INCONCLUSIVE).findFirst();
    Hash suggestions = undecided.map(Attempt::rows).orElseGet(() -> suggestions(breakage));
    if (undecided.isPresent()) {
      return new Conclusion.Impasse(State.NEEDS_EXAMPLES, undecided.get().summary(), suggestions);
    }
    if (attempts.isEmpty() && breakage.confirmed() == null) {
      String advice =
          "The last good records were not enough to find the data on the new page. Confirm or"
              + " correct a few of its rows, or retire a field that the site has dropped.";
      return new Conclusion.Impasse(State.NEEDS_EXAMPLES, advice, suggestions);
    }
    String cause =
        attempts.isEmpty()
            ? "No parser was found that gives the example rows."
            : "No patch passed the proof. " + attempts.getFirst().summary();
    String advice =
        " Send example rows or a parser of your own, or retire a field that the site has dropped.";
    return new Conclusion.Impasse(State.UNPROVEN, cause + advice, suggestions);
  }

  private @Nullable Hash suggestions(BreakageRef breakage) {
    try {
      return engine.suggest(breakage);
    } catch (ActivityFailure fault) {
      journal.stage(Event.Kind.PATCHED, "No rows could be suggested: " + Refusals.reason(fault));
      return null;
    }
  }
}
