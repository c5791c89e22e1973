package dev.patchwright.ui.source;

import com.google.common.io.BaseEncoding;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.file.ParserFile;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Source;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.PageInput;
import dev.patchwright.ui.display.RecordTable;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.page.Screens;
import dev.patchwright.ui.page.Typed;
import io.javalin.http.Context;
import java.util.List;

/** Adding a source. Nothing goes live but the parser that was previewed. */
public final class AddPages {
  private final Desk desk;

  public AddPages(Desk desk) {
    this.desk = desk;
  }

  public record Blank() {}

  /**
   * What a source would start from.
   *
   * @param learned whether the parser was written from example rows
   * @param fetched whether the page was fetched, and not uploaded
   */
  public record Preview(
      Parser parser, boolean learned, boolean fetched, RecordTable records, Key key) {
    /** Base64, since a form would change the parser's line ends. */
    public String sealed() {
      return BaseEncoding.base64Url().encode(parser.blob().toByteArray());
    }
  }

  public void addTo(Screens screens) {
    screens.page("/add", "source/add", _ -> new Blank());
    screens.actionThenShow("/add/preview", "source/preview", this::preview);
    screens.actionThenGo("/add", this::add);
  }

  private Preview preview(Context call) {
    Parts parts = Parts.of(call, SizeLimit.values());
    PageInput page = parts.page();
    boolean learned = parts.text("from").equals("examples");
    Parser parser;
    List<Row> records;
    if (learned) {
      Learning.Learned learning = desk.workbench().learn(page, examples(parts), parts.flag("many"));
      parser = learning.parser();
      records = learning.records();
    } else {
      parser = Typed.parser(call, "\n");
      records = desk.workbench().preview(page, parser);
    }
    return new Preview(
        parser, learned, page.pushed() == null, RecordTable.of(records), Key.infer(records));
  }

  private static List<Row> examples(Parts parts) {
    List<Row> examples = parts.optionalExamples();
    if (examples == null) {
      throw Refusal.badInput("There are no example rows. Type or paste a few, or choose a file.");
    }
    return examples;
  }

  private static Parser unsealed(String sealed) {
    if (!BaseEncoding.base64Url().canDecode(sealed)) {
      throw Refusal.badInput("The previewed parser can't be read. Preview the source again.");
    }
    return ParserFile.read(BaseEncoding.base64Url().decode(sealed));
  }

  private String add(Context call) {
    Parts parts = Parts.of(call, SizeLimit.values());
    String name = parts.optionalText("name");
    if (name == null) {
      throw Refusal.badInput("The source has no name yet. Give it one.");
    }
    Source source =
        desk.sources()
            .add(
                name,
                parts.page(),
                unsealed(parts.text("previewed")),
                parts.optional("key", Key::parse),
                parts.optional("every", Cadence::parse),
                Gate.by(call));
    return "/sources/" + source.name();
  }
}
