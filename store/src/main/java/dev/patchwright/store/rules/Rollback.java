package dev.patchwright.store.rules;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Health;
import dev.patchwright.core.source.Live;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import org.jspecify.annotations.Nullable;

/** Returns a source to the version before. */
public final class Rollback {
  private Rollback() {}

  public static Handover byOperator(Change change, Blobs blobs, String name, String by) {
    Source source = change.source(name);
    return Incidents.save(change, source, back(change, blobs, source, "", by));
  }

  /** Returns a source to the parser and the evidence that it had in {@code first}. */
  public static Handover startOver(Change change, Blobs blobs, Source first, String by) {
    Source source = change.source(first.name());
    String text = "Started over with version %d.".formatted(first.live().version());
    change.log(source, Event.Kind.ROLLED_BACK, text, by);
    Live live =
        new Live(
            first.live().version(), source.live().revision() + 1, first.live().parser(), 0, false);
    Source restored =
        Incidents.close(change, source, State.SUPERSEDED, text, by)
            .with(live)
            .with(first.evidence())
            .with(source.health().settled(first.health().outcome(), text));
    return Incidents.save(
        change,
        source,
        Publishing.publish(change, restored, first.evidence().baselines().getFirst(), blobs));
  }

  static Source ofAutoMerge(Change change, Blobs blobs, Source source, Check drifted) {
    String why =
        " The first check after the auto-merge drifted, so auto-merge is withdrawn. "
            + drifted.judgement().reason();
    Source restored =
        back(change, blobs, source, why, null).with(source.settings().withAutoMerge(null));
    change.put(restored);
    return restored;
  }

  /** What the withdrawn parser read is suspect, so the baselines and the records go back too. */
  private static Source back(
      Change change, Blobs blobs, Source source, String why, @Nullable String by) {
    Live live = source.live();
    Version withdrawn =
        change.find(Tables.VERSIONS, Version.id(source.name(), live.version())).orElseThrow();
    Version.Replaced before = withdrawn.replaced();
    if (before == null) {
      throw Refusal.conflict(
          "%s runs its first version, or one that was learned afresh, so there is none to roll back to."
              .formatted(source.name()));
    }
    String text = "Rolled back from version %d to %d.".formatted(live.version(), before.number());
    change.log(source, Event.Kind.ROLLED_BACK, text + why, by);
    Source restored =
        Incidents.close(change, source, State.SUPERSEDED, text, by)
            .with(new Live(before.number(), live.revision() + 1, before.parser(), 0, false))
            .with(source.evidence().withBaselines(before.baselines()))
            .with(healthWithout(withdrawn, source, text));
    return Publishing.publish(change, restored, before.served(), blobs);
  }

  /** The break that a withdrawn patch mended is back. An outside job's rows are its own. */
  private static Health healthWithout(Version withdrawn, Source source, String text) {
    Health health = source.health();
    if (withdrawn.repair() == null || source.settings().origin() == Origin.ELSEWHERE) {
      return health.settled(health.outcome(), text);
    }
    return health.settled(
        Outcome.DRIFTED,
        text
            + " The site had broken that version, so the records from before the break are served. The next check starts a new repair if it is still broken.");
  }
}
