package dev.patchwright.workflows.repair;

import static java.util.Objects.requireNonNull;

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
import dev.patchwright.workflows.model.ModelSearch;
import io.temporal.failure.ActivityFailure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Patches and verifies, cheapest first, until a patch is proven or the patchers have run out. */
public final class PatchSearch {
  private static final int CANDIDATES_OF_A_PATCHER = 6;
  private static final int PAGES_OF_A_PATCHER = 3;
  private static final String WAYS_ON =
      " Send example rows or a parser of your own, or retire a field that the site has dropped.";

  private final Engine engine;
  private final @Nullable ModelSearch model;
  private final Journal journal;

  /** The model may be null where no order will name it. */
  public PatchSearch(Engine engine, @Nullable ModelSearch model, Journal journal) {
    this.engine = engine;
    this.model = model;
    this.journal = journal;
  }

  public Conclusion run(BreakageRef breakage, List<Patcher> patchers) {
    List<String> faults = new ArrayList<>();
    List<Attempt> attempts = new ArrayList<>();
    ModelSearch.Outcome byModel = ModelSearch.Outcome.NOT_ASKED;
    for (Patcher patcher : patchers) {
      try {
        if (patcher == Patcher.MODEL) {
          byModel =
              requireNonNull(model).run(engine, journal, breakage, attempts, patchers.size() == 1);
          attempts.addAll(byModel.attempts());
        } else {
          tryPatcher(breakage, patcher, attempts);
        }
      } catch (ActivityFailure fault) {
        faults.add("%s met a fault: %s".formatted(patcher, Refusals.reason(fault)));
        journal.stage(Event.Kind.PATCHED, faults.getLast());
      }
      if (!attempts.isEmpty() && attempts.getLast().proven()) {
        return new Conclusion.Proposal(attempts.getLast());
      }
    }
    Conclusion.Impasse impasse = impasse(breakage, attempts, byModel, patchers);
    return faults.isEmpty()
        ? impasse
        : impasse.withAdvice(
            "The search was cut short, so replay it first. %s (%s)"
                .formatted(impasse.advice(), faults.getFirst()));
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
    return before instanceof Conclusion.Impasse impasse ? impasse.withAdvice(failure) : before;
  }

  /** A page that refutes a patch shows what the first did not, so the patcher is given that too. */
  private void tryPatcher(BreakageRef breakage, Patcher patcher, List<Attempt> attempts) {
    Set<BreakageRef> shown = new HashSet<>();
    Optional<BreakageRef> next = Optional.of(breakage);
    while (next.isPresent() && shown.size() < PAGES_OF_A_PATCHER) {
      shown.add(next.get());
      tryCandidates(breakage, next.get(), patcher, attempts);
      next =
          attempts.stream().anyMatch(Attempt::proven)
              ? Optional.empty()
              : attempts.stream()
                  .flatMap(attempt -> breakage.whereRefuted(attempt).stream())
                  .filter(page -> !shown.contains(page))
                  .findFirst();
    }
  }

  private void tryCandidates(
      BreakageRef breakage, BreakageRef shown, Patcher patcher, List<Attempt> attempts) {
    List<Patch> fresh =
        engine.patch(patcher, shown).stream()
            .filter(patch ->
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

  /** What stopped the model comes first: a cap or a bad key is the quickest thing to put right. */
  private Conclusion.Impasse impasse(
      BreakageRef breakage,
      List<Attempt> attempts,
      ModelSearch.Outcome byModel,
      List<Patcher> patchers) {
    Conclusion.Impasse plain = impasse(breakage, attempts).lacking(vanishedFields(breakage));
    String setback = byModel.setback();
    if (setback == null) {
      return plain;
    }
    String waysOn = plain.vanished().isEmpty() ? WAYS_ON : " " + plain.advice();
    return attempts.isEmpty() && (byModel.asked() || patchers.size() == 1)
        ? new Conclusion.Impasse(
            State.UNPROVEN, setback + waysOn, plain.suggestions(), plain.vanished())
        : plain.withAdvice(setback + " " + plain.advice());
  }

  private Conclusion.Impasse impasse(BreakageRef breakage, List<Attempt> attempts) {
    Optional<Attempt> undecided =
        attempts.stream().filter(attempt -> attempt.verdict() == Verdict.INCONCLUSIVE).findFirst();
    Hash suggestions = undecided.map(Attempt::rows).orElseGet(() -> suggestions(breakage));
    if (undecided.isPresent()) {
      return new Conclusion.Impasse(State.NEEDS_EXAMPLES, undecided.get().summary(), suggestions);
    }
    if (breakage.confirmed() == null && (attempts.isEmpty() || !knowsRecords(breakage))) {
      String advice =
          "The last good records were not enough to find the data on the new page. Confirm or"
              + " correct a few of its rows, or retire a field that the site has dropped.";
      return new Conclusion.Impasse(State.NEEDS_EXAMPLES, advice, suggestions);
    }
    String cause =
        attempts.isEmpty()
            ? "No parser was found that gives the example rows."
            : "No patch passed the proof. " + attempts.getFirst().summary();
    return new Conclusion.Impasse(State.UNPROVEN, cause + WAYS_ON, suggestions);
  }

  /** After a fault it is safe to say no: asking for rows is never wrong. */
  private boolean knowsRecords(BreakageRef breakage) {
    try {
      return engine.knowsRecords(breakage);
    } catch (ActivityFailure _) {
      return false;
    }
  }

  private List<String> vanishedFields(BreakageRef breakage) {
    try {
      return engine.vanishedFields(breakage);
    } catch (ActivityFailure _) {
      return List.of();
    }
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
