package dev.patchwright.ui.source;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.repair.Settlement;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Everything that is shown of one source. The lists are newest first. */
public record Profile(
    Source source,
    Output output,
    List<Version> versions,
    List<Check> checks,
    List<BrowserRun> browserRuns,
    List<Repair> repairs,
    List<Event> events) {
  private static final int VERSIONS = 50;
  private static final int LINES = 12;
  private static final int EVENTS_READ = 100;

  /** A repair's own page tells these. */
  private static final Set<Event.Kind> STAGES =
      Set.of(Event.Kind.DIAGNOSED, Event.Kind.PATCHED, Event.Kind.VERIFIED, Event.Kind.REVIEWED);

  static Profile of(Source source, Store store) {
    String name = source.name();
    return new Profile(
        source,
        Output.of(source, store.blobs()),
        store.list(Tables.VERSIONS.all().of(name).last(VERSIONS)),
        store.list(Tables.CHECKS.all().of(name).last(LINES)),
        store.list(Tables.BROWSER_RUNS.all().of(name).last(2 * LINES)),
        store.list(Tables.REPAIRS.all().of(name).last(LINES)),
        store.list(Tables.EVENTS.all().of(name).last(EVENTS_READ)).stream()
            .filter(event -> !STAGES.contains(event.kind()))
            .limit(LINES)
            .toList());
  }

  public String path() {
    return "/sources/" + source.name();
  }

  /** When it is checked. */
  public String schedule() {
    Settings settings = source.settings();
    if (settings.paused()) {
      return "Paused";
    }
    return switch (settings.every()) {
      case Cadence.Interval interval -> "Every " + interval;
      case Cadence.Cron cron -> cron.toString();
      case null ->
          switch (settings.origin()) {
            case PARSER -> "On request";
            case DETAILS -> "With its list";
            case ELSEWHERE -> "When its job posts";
          };
    };
  }

  /** Only for a source that is drifted. */
  public Settlement settlement() {
    Baseline shown = requireNonNull(requireNonNull(source.incident()).newest().output());
    return Settlement.of(source, output.served().fields(), shown.rows());
  }

  public Optional<Integer> rollbackTarget() {
    return versions.stream()
        .filter(version -> version.number() == source.live().version())
        .findFirst()
        .map(Version::replaced)
        .map(Version.Replaced::number);
  }
}
