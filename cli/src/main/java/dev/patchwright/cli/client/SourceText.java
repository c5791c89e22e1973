package dev.patchwright.cli.client;

import com.google.common.base.Joiner;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.source.AutoMerge;
import dev.patchwright.ui.api.SourceView;
import java.util.List;

/** How one source reads in a terminal. */
final class SourceText {
  private SourceText() {}

  static void print(Terminal terminal, SourceView source) {
    AutoMerge grant = source.autoMerge();
    terminal.line(
        "%s is %s on version %d. %s"
            .formatted(source.name(), source.outcome(), source.version(), source.reason()));
    terminal.table(
        List.of(
            List.of("address", source.url()),
            List.of(
                "schedule",
                (source.every() == null ? "none" : "every " + source.every())
                    + (source.paused() ? ", paused" : "")),
            List.of(
                "records", "%d, read %s".formatted(source.count(), Cells.ago(source.lastGood()))),
            List.of("key", String.join(", ", source.key().fields())),
            List.of(
                "retired", source.retired().isEmpty() ? "-" : String.join(", ", source.retired())),
            List.of(
                "auto-merge",
                grant == null
                    ? "off"
                    : "after %d approvals in a row, granted by %s"
                        .formatted(grant.after(), grant.grantedBy())),
            List.of("patchers", Joiner.on(", ").join(source.patchers())),
            List.of("models", source.models() ? "allowed" : "off"),
            List.of(
                "an empty list", source.emptyClears() ? "clears the records" : "keeps the records"),
            List.of("open repair", Cells.orDash(source.repair()))));
  }
}
