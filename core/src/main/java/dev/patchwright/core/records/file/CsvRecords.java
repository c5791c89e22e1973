package dev.patchwright.core.records.file;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the table in what a spreadsheet saved, and reads each row below its header. */
final class CsvRecords {
  private static final int SAMPLE_CHARS = 1 << 16;
  private static final int MOST_TITLE_LINES = 20;
  private static final Pattern TOTAL = Pattern.compile("(?i)((grand )?total|sum):?");
  private static final Pattern VALUE_NOT_NAME =
      Pattern.compile("https?://.*|\\d{4}-\\d\\d-\\d\\d.*");

  private record Line(long number, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  private CsvRecords() {}

  static List<Row> read(String text) {
    List<Line> lines = lines(text);
    if (lines.isEmpty()) {
      return List.of();
    }
    int top = headerIndex(lines);
    Line header = lines.get(top);
    checkNames(header);
    checkNoTotal(lines.getLast());
    checkCount((long) header.cells().size() * lines.size());
    return lines.stream()
        .skip(top + 1L)
        .filter(line -> header.filled() == 1 || !line.cells().equals(header.cells()))
        .map(line -> row(header, line))
        .toList();
  }

  private static List<Line> lines(String text) {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(delimiter(text))
            .setIgnoreSurroundingSpaces(true)
            .get();
    List<Line> lines = new ArrayList<>();
    long number = 1;
    long cellCount = 0;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord cells : parser) {
        Line line =
            new Line(number, cells.stream().map(CharMatcher.whitespace()::trimFrom).toList());
        if (line.filled() > 0) {
          lines.add(line);
          cellCount += cells.size();
          checkCount(cellCount);
        }
        number = parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      throw Refusal.badInput(
          "Line %d of the examples file has a stray or unclosed quote. Put the cell in quotes, and double each quote inside it."
              .formatted(number));
    }
    return lines;
  }

  private static char delimiter(String text) {
    var settings = new CsvParserSettings();
    settings.setDelimiterDetectionEnabled(true, ',', ';', '\t');
    settings.setReadInputOnSeparateThread(false);
    settings.setInputBufferSize(SAMPLE_CHARS);
    var detector = new CsvParser(settings);
    detector.beginParsing(new StringReader(text));
    detector.stopParsing();
    var detected = detector.getDetectedFormat();
    return detected == null ? ',' : detected.getDelimiter();
  }

  /** A title or a note is far narrower than the table, or is set off from it by an empty row. */
  private static int headerIndex(List<Line> lines) {
    long widestAbove = 0;
    for (int i = 1; i < Math.min(lines.size() - 1, MOST_TITLE_LINES); i++) {
      Line line = lines.get(i);
      widestAbove = Math.max(widestAbove, lines.get(i - 1).filled());
      boolean setOff = line.number() > lines.get(i - 1).number() + 1 && widestAbove < line.filled();
      boolean startsTable = lines.get(i + 1).cells().size() >= line.filled();
      if (startsTable && (setOff || 2 * widestAbove <= line.filled())) {
        return i;
      }
    }
    return 0;
  }

  private static void checkCount(long cells) {
    if (cells > RecordReader.MOST_VALUES) {
      throw RecordReader.tooManyValues();
    }
  }

  private static void checkNoTotal(Line last) {
    if (TOTAL.matcher(last.cell(0)).matches() && last.cells().contains("")) {
      throw Refusal.badInput(
          "Line %d of the examples file looks like a row of totals. Remove it, or move it up if it is a record."
              .formatted(last.number()));
    }
  }

  private static void checkNames(Line header) {
    Set<String> seen = new HashSet<>();
    for (String name : header.cells()) {
      if (VALUE_NOT_NAME.matcher(name).matches()) {
        throw Refusal.badInput(
            "Line %d of the examples file holds the value \"%s\" where field names belong. Add a header row that names each column."
                .formatted(header.number(), name));
      }
      if (!name.isEmpty() && !seen.add(name)) {
        throw Refusal.badInput(
            "Two columns of the examples file are named \"%s\". Rename or remove one."
                .formatted(name));
      }
    }
  }

  private static Row row(Line header, Line line) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (int column = 0; column < Math.max(header.cells().size(), line.cells().size()); column++) {
      String cell = line.cell(column);
      // pandas and R number their rows in an unnamed first column.
      boolean rowNumber = column == 0 && cell.matches("\\d+");
      if (!header.cell(column).isEmpty()) {
        fields.put(CsvCell.unescape(header.cell(column)), CsvCell.read(cell));
      } else if (!cell.isEmpty() && !rowNumber) {
        throw Refusal.badInput(
            "Line %d of the examples file has \"%s\" in column %d, which the header on line %d does not name. Name the column, or put quotes around a cell that holds the separator."
                .formatted(
                    line.number(), Ascii.truncate(cell, 60, "..."), column + 1, header.number()));
      }
    }
    return new Row(fields);
  }
}
