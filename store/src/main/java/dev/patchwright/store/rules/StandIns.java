package dev.patchwright.store.rules;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Live;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.List;
import java.util.Optional;

/** The parser that shadows an outside job. Only one that a person approved ever publishes. */
public final class StandIns {
  private StandIns() {}

  /** The repair whose approved patch has read a page that the job got wrong, if one has. */
  static Optional<String> rescuer(Change change, Source source, Inspection inspection) {
    if (inspection.outcome() != Outcome.DRIFTED || inspection.spread().whole() == null) {
      return Optional.empty();
    }
    return change
        .find(Tables.VERSIONS, Version.id(source.name(), source.live().version()))
        .map(Version::repair);
  }

  /**
   * The job reads a page rightly that the stand-in no longer does. A proof is calibrated on the
   * live parser, so that is replaced by one learned from the job's rows.
   */
  public static Handover adopt(Change change, Grounds grounds, Hash parser, Baseline rows) {
    Source source = change.source(grounds.source());
    if (!grounds.holdFor(source)) {
      return Handover.none(source.name());
    }
    int number =
        Versions.start(change, source.name(), parser, "induce", "nobody: it publishes nothing");
    String why =
        "The job reads the page's new layout rightly, and the stand-in was learned again from its rows.";
    change.log(source, Event.Kind.CONFIGURED, why, null);
    Source adopted =
        Incidents.close(change, source, State.RECOVERED, why, null)
            .with(
                new Live(
                    number,
                    source.live().revision() + 1,
                    parser,
                    source.live().approvalsInARow(),
                    false))
            .with(source.evidence().withBaselines(List.of(rows)))
            .with(source.health().settled(Outcome.HEALTHY, why));
    return Incidents.save(change, source, adopted);
  }
}
