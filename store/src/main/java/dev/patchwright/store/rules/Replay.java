package dev.patchwright.store.rules;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens a new repair on an earlier one's evidence. */
public final class Replay {
  private Replay() {}

  /**
   * Where the source has another parser by now, the replay runs to its conclusion and ends there.
   */
  public static Handover of(
      Change change,
      String id,
      @Nullable List<Patcher> patchers,
      @Nullable String model,
      @Nullable Hash examples,
      String by) {
    Repair repair = change.repair(id);
    Source source = change.source(repair.source());
    Dossier old = repair.dossier();
    if (old.revision() <= Deletion.lastRevision(change, source.name())) {
      throw Refusal.conflict(
          "Repair %s is of an earlier source named %s, which was deleted. Replay it from its bundle."
              .formatted(id, source.name()));
    }
    BreakageRef breakage =
        examples == null ? old.breakage() : old.breakage().withConfirmed(examples);
    Dossier dossier = old.with(breakage).replayed(source.live().revision(), patchers, model);
    String why = "A replay of repair %s.".formatted(id);
    if (!source.live().parser().equals(breakage.live())) {
      return new Handover(
          source.name(), null, Incidents.start(change, source.name(), dossier, why, by).id());
    }
    Incident incident = source.incident();
    if (incident != null
        && incident.open()
        && !incident.page().body().equals(breakage.page().body())) {
      throw Refusal.conflict(
          "%s has the newer repair %s open. Replay that one."
              .formatted(source.name(), incident.repair()));
    }
    Dossier current = dossier.with(breakage.withOldLayout(sightings(source, breakage)));
    Source freed = Incidents.close(change, source, State.SUPERSEDED, "It was replayed.", by);
    Repair replay = Incidents.start(change, source.name(), current, why, by);
    Check newest = incident == null ? driftedCheck(source, repair) : incident.newest();
    return Incidents.save(change, source, Incidents.attach(freed, replay, newest));
  }

  /** A patch must still read whatever the live parser has read rightly since the break. */
  private static List<Baseline> sightings(Source source, BreakageRef breakage) {
    Incident incident = source.incident();
    return incident != null
        ? incident.oldLayout()
        : source.evidence().baselines().stream()
            .limit(1)
            .filter(seen -> seen.page().fetchedAt().isAfter(breakage.page().fetchedAt()))
            .toList();
  }

  /** The break as the repair saw it; the check itself may have been cleared away since. */
  private static Check driftedCheck(Source source, Repair repair) {
    Dossier dossier = repair.dossier();
    return new Check(
        dossier.firstCheck(),
        source.name(),
        dossier.since(),
        source.live().version(),
        dossier.judgement(),
        new Baseline(dossier.breakage().page(), dossier.brokenRows(), 0, null),
        Spread.NONE,
        null,
        repair.id());
  }
}
