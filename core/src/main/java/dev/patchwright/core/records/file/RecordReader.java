package dev.patchwright.core.records.file;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.List;
import java.util.stream.Stream;

/** Reads example records as people save them: JSON, JSON Lines, or a spreadsheet's CSV or TSV. */
public final class RecordReader {
  private static final String ADVICE = "Save the rows as CSV, JSON or JSON Lines.";

  private RecordReader() {}

  /** At least one record. Rows with no value at all are left out. */
  public static List<Row> read(byte[] bytes) {
    SizeLimit.EXAMPLES.check(bytes.length);
    String text = TextFile.decode(bytes, "examples file", ADVICE);
    String start = text.stripLeading();
    if (start.startsWith("<")) {
      throw Refusal.badInput("The examples file is HTML or XML. " + ADVICE);
    }
    boolean json = Stream.of("[", "{", "//", "/*").anyMatch(start::startsWith);
    List<Row> rows =
        (json ? JsonRecords.read(text) : CsvRecords.read(text))
            .stream()
                .filter(row -> !row.fields().values().stream().allMatch(Value::absent))
                .toList();
    if (rows.isEmpty()) {
      throw Refusal.badInput(
          "The examples file holds no records. Give at least one; in CSV, below a row of field names.");
    }
    return rows;
  }

  /**
   * The rows with the field names and value types of {@code known}: a column "Posted At" becomes
   * {@code postedAt}, and its text "12" becomes a number where the field holds numbers.
   */
  public static List<Row> align(List<Row> rows, List<Row> known) {
    return known.isEmpty() ? rows : new Alignment(known).apply(rows);
  }
}
