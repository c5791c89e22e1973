package dev.patchwright.workflows.model;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.model.ModelReply;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.repair.Journal;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.ApplicationFailure;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has a model diagnose a break, and then patch it until a patch is proven or it must stop. */
public final class ModelSearch {
  /**
   * Doubt comes from thin evidence more often than from the patch, and no rewrite thickens that.
   */
  private static final int MOST_INCONCLUSIVE = 2;

  /**
   * How the model's turn ended.
   *
   * @param setback why it stopped short of a proof, where a person should hear of it
   * @param asked whether a model was, or but for a cap would have been, asked
   */
  public record Outcome(List<Attempt> attempts, @Nullable String setback, boolean asked) {
    public static final Outcome NOT_ASKED = new Outcome(List.of(), null, false);
  }

  private final String repair;
  private final Supplier<ModelActivities.Terms> terms;
  private final ModelActivities models;

  public ModelSearch(String repair, Supplier<ModelActivities.Terms> terms, ModelActivities models) {
    this.repair = repair;
    this.terms = terms;
    this.models = models;
  }

  /** The terms are read by a local activity, so a repair without a model loses no time. */
  public static ModelSearch inWorkflow(String repair) {
    ModelActivities local = Stubs.onStore(ModelActivities.class);
    return new ModelSearch(
        repair, () -> local.readTerms(repair), Stubs.onModel(ModelActivities.class));
  }

  /**
   * Takes the model's turn.
   *
   * @param alone no other patcher is in the order, so a model that is missing is worth a word
   */
  public Outcome run(
      Engine engine, Journal journal, BreakageRef breakage, List<Attempt> others, boolean alone) {
    ModelActivities.Terms given = terms.get();
    if (given.attempts() == 0) {
      return new Outcome(List.of(), alone || given.configured() ? given.refusal() : null, false);
    }
    List<Hash> brief = engine.brief(breakage);
    if (brief.isEmpty()) {
      journal.stage(
          Event.Kind.PATCHED,
          "No model was asked: no known record is on the page, so no answer could be proven.");
      return Outcome.NOT_ASKED;
    }
    Turn turn =
        new Turn(engine, journal, breakage, Dealings.open(repair, brief.getFirst(), others));
    String setback;
    try {
      setback = turn.take(given.attempts());
    } catch (ActivityFailure | ApplicationFailure fault) {
      setback = "The model's turn ended in a fault. " + Refusals.reason(fault);
    }
    if (setback != null) {
      journal.stage(Event.Kind.PATCHED, setback);
    }
    return new Outcome(turn.dealings.own(), setback, true);
  }

  private final class Turn {
    private final Engine engine;
    private final Journal journal;
    private final BreakageRef breakage;
    private Dealings dealings;

    Turn(Engine engine, Journal journal, BreakageRef breakage, Dealings dealings) {
      this.engine = engine;
      this.journal = journal;
      this.breakage = breakage;
      this.dealings = dealings;
    }

    /** Returns the setback. */
    @Nullable String take(int attempts) {
      String setback = diagnose();
      while (setback == null && !settled()) {
        if (dealings.attemptsUsed() == attempts) {
          return "The model has had its %d attempts.".formatted(attempts);
        }
        setback =
            switch (models.patchWithModel(dealings)) {
              case ModelReply.Given given -> tryOut(patch(given));
              case ModelReply.Stopped(String why) -> why;
              case ModelReply.Unusable(String why) -> {
                journal.stage(Event.Kind.PATCHED, "The model gave no patch. " + why);
                dealings = dealings.afterUnusable(why);
                yield null;
              }
            };
      }
      return setback;
    }

    private boolean settled() {
      return dealings.own().stream().anyMatch(Attempt::proven)
          || dealings.own().stream()
                  .filter(attempt -> attempt.verdict() == Verdict.INCONCLUSIVE)
                  .count()
              == MOST_INCONCLUSIVE;
    }

    private @Nullable String diagnose() {
      switch (models.diagnoseWithModel(dealings)) {
        case ModelReply.Given(Hash diagnosis, String model, String cause) -> {
          journal.stage(Event.Kind.DIAGNOSED, "%s says: %s".formatted(model, cause));
          dealings = dealings.diagnosed(diagnosis);
        }
        case ModelReply.Unusable(String why) ->
            journal.stage(Event.Kind.DIAGNOSED, "The model gave no diagnosis. " + why);
        case ModelReply.Stopped(String why) -> {
          return why;
        }
      }
      return null;
    }

    private @Nullable String tryOut(Patch written) {
      journal.stage(
          Event.Kind.PATCHED, "%s wrote a patch. %s".formatted(written.author(), written.note()));
      Patch patch = written;
      String error = dealings.hasTried(patch) ? "" : engine.syntaxError(patch.sha256());
      if (!error.isEmpty()) {
        switch (models.mendSyntax(repair, patch, error)) {
          case ModelReply.Given given -> {
            journal.stage(
                Event.Kind.PATCHED,
                "%s was asked to mend its syntax. %s".formatted(given.model(), error));
            patch = patch(given);
          }
          case ModelReply.Unusable(String why) ->
              journal.stage(Event.Kind.PATCHED, "The model did not mend its syntax. " + why);
          case ModelReply.Stopped(String why) -> {
            return why;
          }
        }
      }
      if (dealings.hasTried(patch)) {
        return "The model repeated a patch that had failed, so it was not asked again.";
      }
      Attempt attempt = engine.verify(breakage, patch);
      journal.attempted(attempt);
      dealings = dealings.after(attempt);
      return null;
    }

    private static Patch patch(ModelReply.Given given) {
      return new Patch(given.content(), given.model(), given.note());
    }
  }
}
