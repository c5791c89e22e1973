package dev.patchwright.engine.proof.probe;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.proof.trial.Habits;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The live parser's own lapses on probes of its baseline page, for which a patch is not blamed.
 * They matter only where a patch lapses too, so a probe is run only when it is asked for.
 */
public final class Calibration {
  private final Habits habits;
  private final Optional<Parser> live;
  private final Supplier<List<Probe>> probes = Suppliers.memoize(this::plan);
  private final Set<Probe.Type> tried = EnumSet.noneOf(Probe.Type.class);
  private final Set<Probe.Lapse> lapses = new HashSet<>();

  /** With no live parser, nothing is waived. */
  public Calibration(Optional<Parser> live, Habits habits) {
    this.live = live;
    this.habits = habits;
  }

  /** The count that the live parser names in its source, and keeps to on a page with more rows. */
  public Step<OptionalInt> limit() {
    int count = habits.before().map(before -> before.rows().size()).orElse(0);
    if (count <= 1 || !habits.ownWords().contains(String.valueOf(count))) {
      return Step.done(OptionalInt.empty());
    }
    return shared(List.of(new Probe.Lapse(Probe.Type.ROWS, null)))
        .map(shared -> shared.isEmpty() ? OptionalInt.empty() : OptionalInt.of(count));
  }

  /** Those of a patch's lapses that the live parser has too. */
  Step<Set<Probe.Lapse>> shared(List<Probe.Lapse> found) {
    Set<Probe.Type> wanted =
        found.stream().map(Probe.Lapse::type).filter(tried::add).collect(toSet());
    List<Probe> due =
        wanted.isEmpty()
            ? List.of()
            : probes.get().stream().filter(probe -> wanted.contains(probe.type())).toList();
    return Step.run(due.stream().map(probe -> Job.of(live.orElseThrow(), probe.page())).toList())
        .map(runs -> {
          Streams.forEachPair(due.stream(), runs.stream(), this::learn);
          return found.stream().filter(lapses::contains).collect(toSet());
        });
  }

  /** A run that met the time limit may only have met a busy machine. */
  private void learn(Probe probe, Run run) {
    if (!(run instanceof Run.Failed failed && failed.cause() == Run.Cause.TIME_LIMIT)) {
      lapses.addAll(probe.lapses(run));
    }
  }

  private List<Probe> plan() {
    return habits
        .before()
        .map(before -> Probes.plan(before, live.orElseThrow(), habits, Row.fieldsOf(before.rows())))
        .orElse(List.of());
  }
}
