package dev.patchwright.ui.display;

import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Health;
import java.util.Locale;

/** A state in a word or two, and the colour that goes with it. */
public record Badge(String text, Tone tone) {
  /** Its name is a class in the style sheet. */
  public enum Tone {
    GOOD,
    /** It is a person's turn to decide. */
    READY,
    AMBER,
    BAD,
    BUSY,
    QUIET;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Badge of(State state) {
    return labelled(
        state,
        switch (state) {
          case WORKING -> Tone.BUSY;
          case AWAITING_APPROVAL -> Tone.READY;
          case NEEDS_EXAMPLES, UNPROVEN -> Tone.AMBER;
          case SHIPPED -> Tone.GOOD;
          case REJECTED, SUPERSEDED, RECOVERED -> Tone.QUIET;
        });
  }

  public static Badge of(Outcome outcome) {
    return labelled(
        outcome,
        switch (outcome) {
          case HEALTHY -> Tone.GOOD;
          case DRIFTED -> Tone.BAD;
          case EMPTY, BLOCKED, UNREACHABLE -> Tone.AMBER;
        });
  }

  public static Badge of(Health health) {
    return health.healed() ? of(BrowserRun.Status.HEALED) : of(health.outcome());
  }

  public static Badge of(Check check) {
    return check.spread().healed() ? of(BrowserRun.Status.HEALED) : of(check.judgement().outcome());
  }

  public static Badge of(BrowserRun.Status status) {
    return labelled(
        status,
        switch (status) {
          case PASSED -> Tone.GOOD;
          case HEALED -> Tone.AMBER;
          case FAILED -> Tone.BAD;
        });
  }

  public static Badge of(Verdict verdict) {
    return labelled(
        verdict,
        switch (verdict) {
          case PROVEN -> Tone.GOOD;
          case INCONCLUSIVE -> Tone.AMBER;
          case REFUTED -> Tone.BAD;
        });
  }

  public static Badge of(Proof.Status status) {
    return labelled(
        status,
        switch (status) {
          case PASSED -> Tone.GOOD;
          case INCONCLUSIVE -> Tone.AMBER;
          case FAILED -> Tone.BAD;
          case SKIPPED -> Tone.QUIET;
        });
  }

  public static Badge of(Event.Kind kind) {
    return switch (kind) {
      case OPENED -> new Badge("Repair opened", Tone.BAD);
      case PATCHED -> new Badge("Patcher ran", Tone.QUIET);
      case VERIFIED -> new Badge("Attempt checked", Tone.QUIET);
      case STUCK -> new Badge("Nothing proven", Tone.AMBER);
      case PROPOSED -> labelled(kind, Tone.READY);
      case SHIPPED, CLEARED -> labelled(kind, Tone.GOOD);
      case FLAGGED, EMPTIED, ROLLED_BACK -> labelled(kind, Tone.AMBER);
      default -> labelled(kind, Tone.QUIET);
    };
  }

  private static Badge labelled(Enum<?> state, Tone tone) {
    return new Badge(Words.label(state), tone);
  }
}
