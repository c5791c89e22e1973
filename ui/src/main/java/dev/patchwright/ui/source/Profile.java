package dev.patchwright.ui.source;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.display.RecordTable;
import dev.patchwright.ui.repair.Settlement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is shown of one source. The lists are newest first.
 *
 * @param suspect what the live parser gives while the source is drifted
 */
public record Profile(
    Source source,
    RecordTable records,
    @Nullable RecordTable suspect,
    Settlement settlement,
    List<Version> versions,
    List<Check> checks,
    List<BrowserRun> browserRuns,
    List<Repair> repairs,
    List<Event> events) {
  private static final int VERSIONS = 50;
  private static final int LINES = 12;

  static Profile of(Source source, Store store) {
    List<Row> records = store.blobs().getRows(source.published().rows());
    Incident incident = source.incident();
    Hash newest =
        incident == null
            ? source.published().rows()
            : requireNonNull(incident.newest().output()).rows();
    String name = source.name();
    return new Profile(
        source,
        RecordTable.of(records),
        incident == null ? null : RecordTable.against(store.blobs().getRows(newest), records),
        Settlement.of(source, Row.fieldsOf(records), newest),
        store.list(Tables.VERSIONS.all().of(name).last(VERSIONS)),
        store.list(Tables.CHECKS.all().of(name).last(LINES)),
        store.list(Tables.BROWSER_RUNS.all().of(name).last(2 * LINES)),
        store.list(Tables.REPAIRS.all().of(name).last(LINES)),
        store.list(Tables.EVENTS.all().of(name).last(2 * LINES)));
  }

  public String path() {
    return "/sources/" + source.name();
  }

  public Optional<Integer> rollbackTarget() {
    return versions.stream()
        .filter(version -> version.number() == source.live().version())
        .findFirst()
        .map(Version::replaced)
        .map(Version.Replaced::number);
  }
}
