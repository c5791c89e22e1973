package dev.patchwright.store.rules;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.Ids;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Revisit;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Symptoms;
import dev.patchwright.store.Change;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens and closes repairs, so that a source never has two. */
final class Incidents {
  private Incidents() {}

  /** Starts a repair on a drifted check's page, in place of any that is open. */
  static Source open(Change change, Source source, Check drifted, String why) {
    Incident known = source.incident();
    Baseline output = requireNonNull(drifted.output());
    Baseline own = drifted.spread().before();
    BreakageRef breakage =
        new BreakageRef(
            source.live().parser(),
            output.page(),
            own == null ? source.evidence() : source.evidence().grownBy(own),
            null,
            oldLayout(known, drifted),
            drifted.spread().others());
    Dossier dossier =
        new Dossier(
            source.live().revision(),
            breakage,
            drifted.judgement(),
            output.rows(),
            known == null ? drifted.id() : known.firstCheck(),
            known == null ? drifted.at() : known.since(),
            source.settings().patchersOfARepair(),
            null);
    Source freed = close(change, source, State.SUPERSEDED, why, null);
    return attach(
        freed, start(change, source.name(), dossier, drifted.judgement().reason(), null), drifted);
  }

  /**
   * Of a source's many pages, those that have not broken show the patchers what must still be read.
   */
  private static List<Baseline> oldLayout(@Nullable Incident known, Check drifted) {
    return Stream.concat(
            drifted.spread().others().stream().filter(Revisit::unbroken).map(Revisit::before),
            known == null ? Stream.empty() : known.oldLayout().stream())
        .limit(Incident.OLD_PAGES_KEPT)
        .toList();
  }

  static Repair start(
      Change change, String source, Dossier dossier, String why, @Nullable String by) {
    Repair repair = Repair.open(Ids.next(), source, change.now(), dossier);
    change.put(repair);
    change.log(repair, Event.Kind.OPENED, why, by);
    return repair;
  }

  static Source attach(Source source, Repair repair, Check newest) {
    Dossier dossier = repair.dossier();
    return source.withIncident(
        new Incident(
            repair.id(),
            true,
            dossier.firstCheck(),
            dossier.since(),
            dossier.breakage().page(),
            Symptoms.of(dossier.judgement()),
            newest,
            dossier.breakage().oldLayout(),
            0));
  }

  /** Ends the source's incident, and its repair where that is still open. */
  static Source close(Change change, Source source, State end, String why, @Nullable String by) {
    String open = source.openRepair();
    if (open != null) {
      end(change, change.repair(open), end, why, by);
    }
    return source.withIncident(null);
  }

  static void end(Change change, Repair repair, State end, String why, @Nullable String by) {
    change.put(repair.with(new Repair.Status(end, change.now(), why, by)));
    change.log(repair, Event.Kind.valueOf(end.name()), why, by);
  }

  /** Stores the source, and says which workflows that concerns. */
  static Handover save(Change change, Source before, Source after) {
    change.put(after);
    return Objects.equals(before.openRepair(), after.openRepair())
        ? Handover.none(after.name())
        : new Handover(after.name(), before.openRepair(), after.openRepair());
  }
}
