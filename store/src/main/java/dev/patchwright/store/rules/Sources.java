package dev.patchwright.store.rules;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.core.source.Health;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Live;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Published;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What operators do to a source. None of it ever happens by itself. */
public final class Sources {
  private final Change change;
  private final Blobs blobs;

  public Sources(Change change, Blobs blobs) {
    this.change = change;
    this.blobs = blobs;
  }

  public static Refusal nameTaken(String name) {
    return Refusal.conflict(
        "There is a source \"%s\" already. Choose another name.".formatted(name));
  }

  public Source add(
      String name, Settings settings, Hash parser, Key key, Baseline first, String by) {
    Optional<Source> existing = change.find(Tables.SOURCES, name);
    if (existing.isPresent()) {
      // The very same fetch can only be a retry of the call that added it.
      return existing
          .filter(source -> source.evidence().baselines().contains(first))
          .orElseThrow(() -> nameTaken(name));
    }
    int version = Versions.start(change, name, parser, by, by);
    Source empty =
        new Source(
            name,
            settings,
            new Live(version, Deletion.lastRevision(change, name) + 1, parser, 0, false),
            new Evidence(key, List.of(first), List.of()),
            Published.first(new Baseline(first.page(), blobs.putJson(List.of()), 0, null)),
            Health.first(first),
            null);
    Source source =
        settings.onePageIsAll() ? Publishing.publish(change, empty, first, blobs) : empty;
    change.put(source);

    change.log(source, Event.Kind.ADDED, "Added with %d records.".formatted(first.count()), by);
    return source;
  }

  public Source configure(String name, UnaryOperator<Settings> edit, String what, String by) {
    Source source = change.source(name);
    Source changed = source.with(edit.apply(source.settings()));
    boolean inherited =
        changed.settings().models() != source.settings().models()
            || !changed.settings().patchers().equals(source.settings().patchers());
    if (inherited && source.settings().origin() == Origin.DETAILS) {
      throw Refusal.conflict(
          "%s has the patchers and the use of models of its list. Set them there.".formatted(name));
    }
    if (!changed.equals(source)) {
      change.put(changed);
      change.log(source, Event.Kind.CONFIGURED, what, by);
    }
    if (inherited) {
      DetailSources.follow(change, changed);
    }
    return changed;
  }

  /**
   * "This output is right": the newest drifted check's records become the only baseline.
   *
   * @param seen the check that the operator looked at, so that a later one is not accepted unseen
   */
  public Handover accept(String name, @Nullable String seen, String by) {
    Source source = change.source(name);
    Incident incident = source.incident();
    if (incident == null) {
      throw Refusal.conflict("%s has no drifted output to accept. Check it first.".formatted(name));
    }
    Baseline output = requireNonNull(incident.newest().output());
    if (seen != null && !givesSameRows(seen, output)) {
      throw Refusal.conflict(
          "%s has given other records since check %s. Look at those first.".formatted(name, seen));
    }
    if (output.count() == 0) {
      throw Refusal.conflict(
          "The parser of %s gives no records, and that can't be a baseline. Repair it instead."
              .formatted(name));
    }
    String text = "The live parser's %d records were accepted as right.".formatted(output.count());
    change.log(source, Event.Kind.ACCEPTED, text, by);
    Source settled =
        Incidents.close(change, source, State.RECOVERED, text, by)
            .with(source.live().revised())
            .with(source.evidence().withBaselines(List.of(output)))
            .with(source.health().settled(Outcome.HEALTHY, text));
    return Incidents.save(
        change,
        source,
        source.settings().onePageIsAll()
            ? Publishing.publish(change, settled, output, blobs)
            : settled);
  }

  private boolean givesSameRows(String check, Baseline output) {
    return change
        .find(Tables.CHECKS, check)
        .map(Check::output)
        .filter(seen -> seen.rows().equals(output.rows()))
        .isPresent();
  }

  /** Stops watching a field that the site has dropped. The page must then be judged again. */
  public Handover retire(String name, String field, String by) {
    Source source = change.source(name);
    Evidence evidence = source.evidence();
    List<String> watched =
        Row.fieldsOf(blobs.getRows(evidence.baselines().getFirst().rows())).stream()
            .filter(known -> !evidence.retired().contains(known))
            .toList();
    if (!watched.contains(field)) {
      throw Refusal.badInput(
          "%s has no field \"%s\" to retire. Its fields are %s."
              .formatted(name, field, String.join(", ", watched)));
    }
    if (evidence.key().fields().contains(field) || watched.size() == 1) {
      throw Refusal.conflict(
          "The records of %s are identified by \"%s\", so it can't be retired. Give the source another key first."
              .formatted(name, field));
    }
    String text = "The field \"%s\" was retired.".formatted(field);
    change.log(source, Event.Kind.RETIRED, text, by);
    Source changed =
        Incidents.close(change, source, State.SUPERSEDED, text, by)
            .with(evidence.retiring(field))
            .with(source.health().settled(source.health().outcome(), text));
    return Incidents.save(change, source, changed);
  }
}
