package dev.patchwright.cli.client;

import static dev.patchwright.cli.client.Cells.ago;
import static dev.patchwright.cli.client.Cells.brief;
import static dev.patchwright.cli.client.Cells.cost;
import static dev.patchwright.cli.client.Cells.orDash;

import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.records.Row;
import dev.patchwright.ui.api.HistoryApi.CheckLine;
import dev.patchwright.ui.api.HistoryApi.RepairLine;
import dev.patchwright.ui.api.HistoryApi.VersionLine;
import dev.patchwright.ui.api.SourceView;
import java.util.List;

/** How the API's lists read in a terminal. */
final class Lists {

  private Lists() {}

  static void sources(Terminal terminal, List<SourceView> sources) {
    terminal.table(
        "SOURCE,OUTCOME,VERSION,RECORDS,LAST GOOD,EVERY,REPAIR",
        sources,
        it ->
            List.of(
                it.name(),
                it.outcome().toString(),
                String.valueOf(it.version()),
                String.valueOf(it.count()),
                ago(it.lastGood()),
                it.paused() ? "paused" : orDash(it.every()),
                orDash(it.repair())));
  }

  static void repairs(Terminal terminal, List<RepairLine> repairs) {
    terminal.table(
        "REPAIR,SOURCE,STATE,OPENED,AUTHOR,COST,REASON",
        repairs,
        it ->
            List.of(
                it.id(),
                it.source(),
                it.state().toString(),
                ago(it.openedAt()),
                orDash(it.author()),
                cost(it.cost()),
                brief(it.reason())));
  }

  static void checks(Terminal terminal, List<CheckLine> checks) {
    terminal.table(
        "CHECK,WHEN,VERSION,OUTCOME,RECORDS,REASON",
        checks,
        it ->
            List.of(
                it.id(),
                ago(it.at()),
                String.valueOf(it.version()),
                it.outcome().toString(),
                String.valueOf(it.count()),
                brief(it.reason())));
  }

  static void versions(Terminal terminal, List<VersionLine> versions) {
    terminal.table(
        "VERSION,WHEN,AUTHOR,APPROVED BY,REPAIR",
        versions,
        it ->
            List.of(
                String.valueOf(it.number()),
                ago(it.at()),
                it.author(),
                it.approvedBy(),
                orDash(it.repair())));
  }

  static void events(Terminal terminal, List<Event> events) {
    terminal.table(
        "WHEN,EVENT,BY,TEXT",
        events,
        it -> List.of(ago(it.at()), it.kind().toString(), orDash(it.by()), it.text()));
  }

  static void records(Terminal terminal, List<Row> rows) {
    List<String> fields = Row.fieldsOf(rows);
    terminal.table(
        fields, rows, row -> fields.stream().map(field -> brief(row.get(field).plain())).toList());
  }
}
