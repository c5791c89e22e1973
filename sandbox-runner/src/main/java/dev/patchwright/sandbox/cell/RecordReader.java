package dev.patchwright.sandbox.cell;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.sandbox.cheerio.Cheerio;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns what a parser returned into rows, and refuses what is not in the record format. */
final class RecordReader {
  /** What a record, field or item costs before its text, so that many empty ones count too. */
  private static final int OVERHEAD = 8;

  private long size;
  private long number;

  static List<Row> read(org.graalvm.polyglot.Value records) {
    if (!records.hasArrayElements()) {
      throw bad(
          "parse() returned %s, not an array of records.%s"
              .formatted(
                  kindOf(records),
                  Cheerio.isSelection(records) ? " End the chain with .get() or .toArray()." : ""));
    }
    RecordReader reader = new RecordReader();
    List<Row> rows = new ArrayList<>();
    for (long i = 0, length = records.getArraySize(); i < length; i++) {
      rows.add(reader.row(records.getArrayElement(i)));
    }
    return List.copyOf(rows);
  }

  private Row row(org.graalvm.polyglot.Value record) {
    number++;
    charge(0);
    if (!isPlainObject(record)) {
      throw bad("Record %d is %s, not an object of fields.".formatted(number, kindOf(record)));
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    for (String field : record.getMemberKeys()) {
      charge(field.length());
      org.graalvm.polyglot.Value value = record.getMember(field);
      fields.put(
          field,
          !value.isString() && value.hasArrayElements()
              ? items(value, field)
              : single(value, field));
    }
    return new Row(fields);
  }

  private Value items(org.graalvm.polyglot.Value array, String field) {
    List<Value> items = new ArrayList<>();
    for (long i = 0, length = array.getArraySize(); i < length; i++) {
      charge(0);
      items.add(single(array.getArrayElement(i), field));
    }
    return new Value.Items(items);
  }

  private Value single(org.graalvm.polyglot.Value value, String field) {
    if (value.isString()) {
      String text = value.asString();
      charge(text.length());
      return new Value.Text(text);
    }
    if (value.isNull()) {
      return new Value.Null();
    }
    if (value.isBoolean()) {
      return new Value.Bool(value.asBoolean());
    }
    if (value.fitsInDouble()) {
      // As in JSON, NaN and the infinities are null.
      return Double.isFinite(value.asDouble())
          ? new Value.Num(BigDecimal.valueOf(value.asDouble()))
          : new Value.Null();
    }
    throw bad(
        "Field \"%s\" of record %d holds %s. A value is a string, number, boolean, null or an array of those."
            .formatted(Failures.shorten(field), number, kindOf(value)));
  }

  private void charge(int characters) {
    size += OVERHEAD + characters;
    if (size > Limits.RECORDS_MEGABYTES << 20) {
      throw new Failure(
          Run.Cause.OUTPUT_LIMIT,
          "The parser met the output limit: its records are over %d MB. Return fewer or shorter values."
              .formatted(Limits.RECORDS_MEGABYTES));
    }
  }

  private static String kindOf(org.graalvm.polyglot.Value value) {
    if (value.isNull()) {
      return "nothing";
    }
    if (value.isNumber() || value.isBoolean()) {
      return value.isNumber() ? "a number" : "a boolean";
    }
    if (value.canExecute()) {
      return "a Function";
    }
    if (value.isProxyObject()) {
      return Cheerio.isSelection(value) ? "a cheerio selection" : "a Node";
    }
    if (value.isString() || value.isInstant()) {
      return value.isString() ? "a string" : "a Date";
    }
    org.graalvm.polyglot.Value type = value.getMetaObject();
    String name = type == null ? "Object" : Failures.shorten(type.getMetaSimpleName());
    return (name.matches("[AEIO].*") ? "an " : "a ") + name;
  }

  private static boolean isPlainObject(org.graalvm.polyglot.Value value) {
    return value.hasMembers()
        && !value.isProxyObject()
        && !value.hasIterator()
        && !value.canExecute()
        && !value.isInstant()
        && !value.canInvokeMember("then");
  }

  private static Failure bad(String message) {
    return new Failure(Run.Cause.BAD_RECORDS, message);
  }
}
