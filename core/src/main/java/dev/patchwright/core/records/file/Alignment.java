package dev.patchwright.core.records.file;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import dev.patchwright.core.Choices;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Fits typed-in rows to the fields that a source already has. */
final class Alignment {
  /** A comma before three digits may group thousands, so it is not taken for a decimal mark. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?\\d{1,300}(\\.\\d{1,300}|,\\d{1,2})?([eE][+-]?\\d{1,2})?");

  private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}\\.\\d{3}");

  /** A spreadsheet rewrites an ISO date as it opens the file, and 01/02 could then mean either. */
  private static final Pattern REWRITTEN_DATE =
      Pattern.compile("\\d{5}|\\d{1,4}([/. -])\\w{1,9}\\1\\d{1,4}");

  private static final Pattern ISO_DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  private final Map<String, List<Value>> known = new LinkedHashMap<>();

  Alignment(List<Row> rows) {
    for (String field : Row.fieldsOf(rows)) {
      known.put(
          field,
          rows.stream().map(row -> row.get(field)).filter(value -> !value.absent()).toList());
    }
  }

  List<Row> apply(List<Row> rows) {
    Map<String, String> fieldOfColumn = Maps.toMap(Row.fieldsOf(rows), this::fieldOf);
    Map<String, UnaryOperator<Value>> converters = Maps.toMap(known.keySet(), this::converter);
    List<Row> aligned = new ArrayList<>();
    for (Row row : rows) {
      Map<String, Value> fields = new LinkedHashMap<>();
      row.fields()
          .forEach((column, value) -> {
            String field = requireNonNull(fieldOfColumn.get(column));
            Value typed =
                value.absent() ? value : requireNonNull(converters.get(field)).apply(value);
            if (fields.put(field, typed) != null) {
              throw Refusal.badInput(
                  "Two columns of the examples mean the field \"%s\". Remove one."
                      .formatted(field));
            }
          });
      aligned.add(new Row(fields));
    }
    return aligned;
  }

  private String fieldOf(String column) {
    if (known.containsKey(column)) {
      return column;
    }
    String wanted = letters(column);
    List<String> alike =
        known.keySet().stream().filter(field -> letters(field).equals(wanted)).toList();
    if (alike.size() == 1) {
      return alike.getFirst();
    }

    throw Refusal.badInput(
        "The examples have a column \"%s\", which is no field of the source. %s"
            .formatted(column, Choices.hint(column, known.keySet())));
  }

  private static String letters(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "");
  }

  /** A field whose known values are of mixed types, or all absent, takes values as they come. */
  private UnaryOperator<Value> converter(String field) {
    List<Value> values = requireNonNull(known.get(field));
    return values.stream().map(Value::getClass).distinct().count() == 1
        ? converter(field, values)
        : UnaryOperator.identity();
  }

  private static UnaryOperator<Value> converter(String field, List<Value> values) {
    return switch (values.getFirst()) {
      case Value.Num _ -> {
        boolean whole = values.stream().noneMatch(value -> value.plain().contains("."));
        yield value -> value instanceof Value.Num ? value : number(field, value.plain(), whole);
      }
      case Value.Bool _ -> value -> truth(field, value.plain());
      case Value.Items _ -> {
        List<Value> items =
            values.stream().flatMap(list -> ((Value.Items) list).items().stream()).toList();
        UnaryOperator<Value> item =
            items.stream().allMatch(Value.Num.class::isInstance)
                ? converter(field, items)
                : UnaryOperator.identity();
        yield value -> new Value.Items(items(value).stream().map(item).toList());
      }
      case Value.Text _
          when values.stream().allMatch(value -> ISO_DATE.matcher(value.plain()).matches()) ->
          value -> date(field, value.plain());
      case Value.Text _, Value.Null _ ->
          value ->
              value instanceof Value.Num || value instanceof Value.Bool
                  ? new Value.Text(value.plain())
                  : value;
    };
  }

  private static Value number(String field, String text, boolean whole) {
    if (!NUMBER.matcher(text).matches() || (whole && GROUPED.matcher(text).matches())) {
      throw misfit(field, "numbers", text, "1234.5, with no unit and no thousands separator");
    }
    return new Value.Num(new BigDecimal(text.replace(',', '.')));
  }

  private static Value date(String field, String text) {
    if (REWRITTEN_DATE.matcher(text).matches() && !ISO_DATE.matcher(text).matches()) {
      throw misfit(field, "dates", text, "2026-12-31; in a spreadsheet, format the column as text");
    }
    return new Value.Text(text);
  }

  private static Value truth(String field, String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "1" -> new Value.Bool(true);
      case "false", "no", "0" -> new Value.Bool(false);
      default -> throw misfit(field, "true or false", text, "true or false");
    };
  }

  /** In a spreadsheet, a list is typed as one item on each line of the cell. */
  private static List<Value> items(Value value) {
    return switch (value) {
      case Value.Items(List<Value> items) -> items;
      case Value.Text(String text) ->
          CsvCell.list(text)
              .map(Alignment::items)
              .orElseGet(() ->
                  text.lines()
                      .map(String::strip)
                      .map(Value::of)
                      .filter(item -> !item.absent())
                      .toList());
      default -> List.of(value);
    };
  }

  private static Refusal misfit(String field, String kind, String text, String form) {
    return Refusal.badInput(
        "The field \"%s\" holds %s, but an example has \"%s\". Write it as %s."
            .formatted(field, kind, Ascii.truncate(text, 60, "..."), form));
  }
}
