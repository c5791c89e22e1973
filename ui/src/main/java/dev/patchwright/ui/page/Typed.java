package dev.patchwright.ui.page;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.ui.http.Parts;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What people type into a page. */
public final class Typed {
  private Typed() {}

  /** A file is taken as it is. A text box forgets how lines ended, so they get {@code lineEnd}. */
  public static Parser parser(Context form, String lineEnd) {
    Parts parts = Parts.of(form, SizeLimit.values());
    if (form.uploadedFiles("parser").stream().anyMatch(file -> file.size() > 0)) {
      return parts.parser();
    }
    if (parts.optionalText("parser") == null) {
      throw Refusal.badInput("There is no parser. Paste one, or choose its file.");
    }
    return new Parser(parts.parser().source().replace("\r\n", "\n").replace("\n", lineEnd));
  }

  /**
   * The ticked rows of a grid whose cells are named {@code cell-ROW}, in the order of {@code
   * field}.
   */
  public static List<Row> tickedRows(Context form) {
    var _ = Parts.of(form, SizeLimit.EXAMPLES);
    List<String> fields = form.formParams("field");
    List<Row> rows =
        form.formParams("ticked").stream()
            .map(number -> row(fields, form.formParams("cell-" + number)))
            .filter(row -> !row.fields().values().stream().allMatch(Value::absent))
            .toList();
    if (rows.isEmpty()) {
      throw Refusal.badInput(
          "No filled row is ticked. Compare a row with the page, correct it, and tick it.");
    }
    return rows;
  }

  private static Row row(List<String> fields, List<String> cells) {
    if (cells.size() != fields.size()) {
      throw Refusal.badInput(
          "A row has %d cells for %d fields. Reload the page."
              .formatted(cells.size(), fields.size()));
    }
    Map<String, Value> values = new LinkedHashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      values.put(fields.get(i), Value.of(cells.get(i).isBlank() ? null : cells.get(i).strip()));
    }
    return new Row(values);
  }
}
