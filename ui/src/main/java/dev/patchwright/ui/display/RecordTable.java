package dev.patchwright.ui.display;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * The first rows of some records, ready to be shown.
 *
 * @param total how many records there are, shown or not
 */
public record RecordTable(List<String> fields, List<List<Cell>> rows, int total) {
  private static final int ROWS_SHOWN = 25;

  /** A value, and whether to draw the eye to it. */
  public record Cell(String text, boolean odd) {}

  public static RecordTable of(List<Row> records) {
    return marking(records, (_, _) -> false);
  }

  /** Marks each value that the last good records did not have in its field. */
  public static RecordTable against(List<Row> records, List<Row> good) {
    Map<String, Set<String>> known =
        Maps.toMap(
            Row.fieldsOf(records),
            field -> good.stream().map(row -> row.get(field).plain()).collect(toSet()));
    return marking(
        records, (field, value) -> !requireNonNull(known.get(field)).contains(value.plain()));
  }

  /** For a narrow place: the columns with marked values come first. */
  public RecordTable oddFirst() {
    List<Integer> order =
        IntStream.range(0, fields.size())
            .boxed()
            .sorted(comparing(column -> rows.stream().noneMatch(row -> row.get(column).odd())))
            .toList();
    return new RecordTable(
        order.stream().map(fields::get).toList(),
        rows.stream().map(row -> order.stream().map(row::get).toList()).toList(),
        total);
  }

  private static RecordTable marking(List<Row> records, BiPredicate<String, Value> odd) {
    List<String> fields = Row.fieldsOf(records);
    List<List<Cell>> rows =
        records.stream()
            .limit(ROWS_SHOWN)
            .map(row ->
                fields.stream()
                    .map(field ->
                        new Cell(Words.value(row.get(field)), odd.test(field, row.get(field))))
                    .toList())
            .toList();
    return new RecordTable(fields, rows, records.size());
  }
}
