package dev.patchwright.store.rules;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.Spans;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.Validators;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Health;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Published;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import dev.patchwright.store.tally.Tallies;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a check does to its source. */
public final class Checks {
  private static final int HEALTHY_CHECKS_TO_RECOVER = 3;
  private static final int FAILURES_TO_FLAG = 3;

  private final Change change;
  private final Blobs blobs;

  public Checks(Change change, Blobs blobs) {
    this.change = change;
    this.blobs = blobs;
  }

  public Recording record(
      String id, Grounds grounds, Inspection inspection, @Nullable Validators validators) {
    Source source = change.source(grounds.source());
    Optional<Check> earlier = change.find(Tables.CHECKS, id);
    if (earlier.isPresent()) {
      // The first try may have ended before it started the repair; starting one twice is harmless.
      return new Recording.Recorded(
          earlier.get(), new Handover(source.name(), null, source.openRepair()));
    }
    if (!grounds.holdFor(source)) {
      return new Recording.Outdated(Grounds.of(source));
    }
    Check check = asCheck(id, source, inspection, validators);
    boolean broken = inspection.outcome() == Outcome.DRIFTED && check.rescued() == null;
    if (broken && source.live().onProbation()) {
      return new Recording.Outdated(Grounds.of(Rollback.ofAutoMerge(change, blobs, source, check)));
    }
    return keep(source, apply(source, check, inspection.knownBreak()), check, broken);
  }

  /** Records are published where the check is healthy, or an approved stand-in has rescued them. */
  private Check asCheck(
      String id, Source source, Inspection inspection, @Nullable Validators validators) {
    Baseline output = inspection.output();
    String rescuer = StandIns.rescuer(change, source, inspection).orElse(null);
    boolean publishes = inspection.outcome() == Outcome.HEALTHY || rescuer != null;
    return new Check(
        id,
        source.name(),
        output == null ? change.now() : output.page().fetchedAt(),
        source.live().version(),
        inspection.judgement(),
        output,
        publishes ? inspection.spread() : inspection.spread().unpublished(),
        validators,
        rescuer);
  }

  private Recording keep(Source before, Source after, Check check, boolean broken) {
    Check kept = broken ? check.withRepair(requireNonNull(after.incident()).repair()) : check;
    change.put(Tables.CHECKS, kept);
    new Tallies(change, before.name()).checked(kept.judgement().outcome());
    return new Recording.Recorded(kept, Incidents.save(change, before, withHealth(after, kept)));
  }

  private Source apply(Source source, Check check, @Nullable String knownBreak) {
    Baseline rescued = check.rescued();
    return switch (check.judgement().outcome()) {
      case HEALTHY -> healthy(source, requireNonNull(check.output()), check.spread().whole());
      case EMPTY -> empty(source, check);
      case DRIFTED ->
          rescued == null ? drifted(source, check, knownBreak) : healthy(source, rescued, rescued);
      case BLOCKED, UNREACHABLE -> source;
    };
  }

  private Source healthy(Source source, Baseline output, @Nullable Baseline whole) {
    Source confirmed = source.with(source.live().confirmed());
    if (output.page().fetchedAt().isBefore(source.published().at())) {
      // Checks that ran side by side can end out of order.
      return confirmed;
    }
    Baseline records = whole == null && source.settings().onePageIsAll() ? output : whole;
    Source published =
        records == null
            ? confirmed
            : flagIfStale(Publishing.publish(change, confirmed, records, blobs));
    if (source.health().outcome() == Outcome.EMPTY) {
      change.log(source, Event.Kind.CLEARED, "The list has rows again.", null);
    } else if (source.published().flaggedStale() && !published.published().flaggedStale()) {
      change.log(source, Event.Kind.CLEARED, "The records have changed again.", null);
    }
    // With no trace, the records are not the live parser's own reading, which a baseline must be.
    return output.trace() == null ? published : learnFrom(published, output);
  }

  private Source learnFrom(Source source, Baseline output) {
    Incident incident = source.incident();
    if (incident == null) {
      return source.with(source.evidence().grownBy(output));
    }
    if (incident.healthyInARow() + 1 < HEALTHY_CHECKS_TO_RECOVER) {
      return source.withIncident(incident.sawOldLayout(output));
    }
    String why =
        "The live parser has worked %d times in a row.".formatted(HEALTHY_CHECKS_TO_RECOVER);
    if (!incident.open()) {
      change.log(source, Event.Kind.CLEARED, why, null);
    }
    return Incidents.close(change, source, State.RECOVERED, why, null)
        .with(source.evidence().grownBy(output));
  }

  private Source flagIfStale(Source source) {
    Published published = source.published();
    if (!published.stale() || published.flaggedStale()) {
      return source;
    }
    String text =
        ("The records have not changed for %s, and never rested longer than %s before. See whether"
                + " the list has moved to another address.")
            .formatted(Spans.rough(published.rest()), Spans.rough(published.longestRest()));
    change.log(source, Event.Kind.FLAGGED, text, null);
    return source.with(published.flagged());
  }

  private Source empty(Source source, Check check) {
    boolean clears =
        source.settings().emptyClears() && !check.at().isBefore(source.published().at());
    if (source.health().outcome() != Outcome.EMPTY) {
      String effect = clears ? " The records were cleared." : " The last records are still served.";
      change.log(source, Event.Kind.EMPTIED, check.judgement().reason() + effect, null);
    }
    Baseline none =
        new Baseline(requireNonNull(check.output()).page(), blobs.putJson(List.of()), 0, null);
    return clears ? Publishing.publish(change, source, none, blobs) : source;
  }

  private Source drifted(Source source, Check check, @Nullable String knownBreak) {
    Incident incident = source.incident();
    return incident != null && incident.repair().equals(knownBreak)
        ? source.withIncident(
            incident.driftedAgain(
                check.at().isBefore(incident.newest().at()) ? incident.newest() : check))
        : Incidents.open(change, source, check, "The layout has changed again.");
  }

  private Source withHealth(Source source, Check check) {
    Health health = source.health().after(check);
    if (health.failures() == FAILURES_TO_FLAG) {
      String text =
          "%d checks in a row got no usable page. %s".formatted(FAILURES_TO_FLAG, health.reason());
      change.log(source, Event.Kind.FLAGGED, text, null);
    } else if (health.failures() == 0 && source.health().failures() >= FAILURES_TO_FLAG) {
      change.log(source, Event.Kind.CLEARED, "The page can be read again.", null);
    }
    String warning = check.spread().warning();
    if (warning != null && !warning.equals(source.health().reason())) {
      change.log(source, Event.Kind.FLAGGED, warning, null);
    }
    return source.with(health);
  }
}
