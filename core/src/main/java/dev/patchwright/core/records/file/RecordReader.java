package dev.patchwright.core.records.file;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads example records as people save them: JSON, JSON Lines, or a spreadsheet's CSV or TSV. */
public final class RecordReader {
  private static final String ADVICE = "Save the rows as CSV, JSON or JSON Lines.";

  /** Tiny values take a hundred times their size in memory, so bytes alone are no bound. */
  static final int MOST_VALUES = 1_000_000;

  /** Rows copied out of a chat or a README bring this along. */
  private static final Pattern CODE_FENCE = Pattern.compile("\\A\\s*+```\\w*+|```\\s*+\\z");

  private RecordReader() {}

  /** At least one record. Rows with no value at all are left out. */
  public static List<Row> read(byte[] bytes) {
    List<Row> rows = readPerhapsNone(bytes);
    if (rows.isEmpty()) {
      throw Refusal.badInput(
          "The examples file holds no records. Give at least one; in CSV, below a row of field names.");
    }
    return rows;
  }

  /** For the output of a job, which may well be empty once it has broken. */
  public static List<Row> readPerhapsNone(byte[] bytes) {
    SizeLimit.EXAMPLES.check(bytes.length);
    String text =
        CODE_FENCE.matcher(TextFile.decode(bytes, "examples file", ADVICE)).replaceAll("");
    String start = text.stripLeading();
    if (start.startsWith("<")) {
      throw Refusal.badInput("The examples file is HTML or XML. " + ADVICE);
    }
    boolean json = Stream.of("[", "{", "//", "/*").anyMatch(start::startsWith);
    return (json ? JsonRecords.read(text) : CsvRecords.read(text))
        .stream().filter(row -> !row.fields().values().stream().allMatch(Value::absent)).toList();
  }

  /**
   * The rows with the field names and value types of {@code known}: a column "Posted At" becomes
   * {@code postedAt}, and its text "12" becomes a number where the field holds numbers.
   */
  public static List<Row> align(List<Row> rows, List<Row> known) {
    return known.isEmpty() ? rows : new Alignment(known).apply(rows);
  }

  static Refusal tooManyValues() {
    return Refusal.tooLarge(
        "The examples file is over the limit of a million values. Send fewer rows.");
  }
}
