package dev.patchwright.ui.source;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.records.file.RecordFormat;
import dev.patchwright.core.records.file.RecordWriter;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.SourceDesk;
import dev.patchwright.ui.desk.TakeHome;
import dev.patchwright.ui.display.SideBySide;
import dev.patchwright.ui.http.Attachment;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.http.SourceActions;
import dev.patchwright.ui.page.Screens;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/** A source's page, with its actions and downloads. */
public final class SourcePages {
  private static final String ONE = "/sources/{name}";

  private final Store store;
  private final SourceDesk sources;

  public SourcePages(Desk desk) {
    this.store = desk.store();
    this.sources = desk.sources();
  }

  /** A version's code; the first has no diff. */
  public record Edition(Version version, Parser parser, @Nullable SideBySide diff) {}

  public void addTo(Screens screens) {
    screens.page(ONE, "source/page", call -> Profile.of(store.source(name(call)), store));
    screens.fragment(ONE + "/versions/{number}", "source/version", this::edition);
    screens.routes().get(ONE + "/records.{format}", this::records);
    screens.action(ONE + "/check", call -> sources.check(name(call), null, null));
    screens.actionThenGo(ONE + "/delete", this::delete);
    SourceActions.of(sources)
        .forEach((verb, action) ->
            screens.action(
                ONE + "/" + verb, call -> action.apply(name(call), Parts.of(call), Gate.by(call))));
  }

  private Edition edition(Context call) {
    Version version = TakeHome.version(store, name(call), call.pathParam("number"));
    Parser parser = Parser.load(store.blobs(), version.parser());
    Version.Replaced before = version.replaced();
    return new Edition(
        version,
        parser,
        before == null ? null : SideBySide.of(Parser.load(store.blobs(), before.parser()), parser));
  }

  private void records(Context call) {
    RecordFormat format = RecordFormat.named(call.pathParam("format"));
    String text = RecordWriter.write(sources.records(name(call)), format);
    Attachment.sendText(call, name(call) + "." + format, Blob.of(text));
  }

  private String delete(Context call) {
    sources.delete(name(call), Gate.by(call));
    return "/";
  }

  private static String name(Context call) {
    return call.pathParam("name");
  }
}
