package dev.patchwright.core.records.file;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.Json;
import dev.patchwright.core.records.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes records so that {@link RecordReader} reads them back, and no spreadsheet runs them. */
public final class RecordWriter {
  /** Where semicolons separate, Excel would start a new cell at the = of an unquoted "a;=b". */
  private static final CSVFormat QUOTED =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get();

  private static final CharMatcher SEPARATES = CharMatcher.anyOf(";\t");

  private RecordWriter() {}

  public static String write(List<Row> rows, RecordFormat format) {
    return switch (format) {
      case JSON -> Json.pretty(rows) + "\n";
      case JSONL -> rows.stream().map(row -> Json.write(row) + "\n").collect(joining());
      case CSV -> csv(rows);
    };
  }

  private static String csv(List<Row> rows) {
    List<String> fields = Row.fieldsOf(rows);
    if (fields.isEmpty()) {
      return "";
    }
    var csv = new StringBuilder();
    appendLine(csv, fields.stream().map(CsvCell::escape).toList());
    for (Row row : rows) {
      appendLine(csv, fields.stream().map(row::get).map(CsvCell::write).toList());
    }
    return csv.toString();
  }

  private static void appendLine(StringBuilder csv, List<String> cells) {
    try {
      (cells.stream().anyMatch(SEPARATES::matchesAnyOf) ? QUOTED : CSVFormat.RFC4180)
          .printRecord(csv, cells.toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
