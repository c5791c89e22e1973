package dev.patchwright.core.records;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One scraped record. Its fields keep the parser's order. */
public record Row(@JsonValue Map<String, Value> fields) {
  public Row {
    fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Row fromJson(JsonNode json) {
    if (!json.isObject()) {
      throw new IllegalArgumentException("a record is an object of fields");
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    json.forEachEntry((name, value) -> fields.put(name, Value.fromJson(value)));
    return new Row(fields);
  }

  /** Every field that any of the rows has, in the order in which they first appear. */
  public static List<String> fieldsOf(Collection<Row> rows) {
    return rows.stream().flatMap(row -> row.fields.keySet().stream()).distinct().toList();
  }

  /** Whether two lists hold the same records, in any order and as {@link Value#plain} sees them. */
  public static boolean sameRecords(List<Row> some, List<Row> others) {
    List<String> fields = fieldsOf(Stream.concat(some.stream(), others.stream()).toList());
    Key everyField = new Key(fields);
    return HashMultiset.create(Lists.transform(some, everyField::of))
        .equals(HashMultiset.create(Lists.transform(others, everyField::of)));
  }

  /** A field's values in all the rows, with lists taken apart. */
  public static Stream<String> itemsOf(Collection<Row> rows, String field) {
    return rows.stream().flatMap(row -> row.get(field).plainItems().stream());
  }

  /** The values of all fields, with lists taken apart. */
  public Stream<String> items() {
    return fields.values().stream().flatMap(value -> value.plainItems().stream());
  }

  public Value get(String field) {
    return fields.getOrDefault(field, new Value.Null());
  }

  /** Each value that is not absent; of a list, the first item. */
  public List<String> firstItems() {
    return fields.values().stream()
        .map(Value::plainItems)
        .filter(items -> !items.isEmpty())
        .map(List::getFirst)
        .toList();
  }

  public Row with(String field, Value value) {
    Map<String, Value> changed = new LinkedHashMap<>(fields);
    changed.put(field, value);
    return new Row(changed);
  }

  public Row only(Collection<String> kept) {
    Map<String, Value> changed = new LinkedHashMap<>(fields);
    changed.keySet().retainAll(kept);
    return new Row(changed);
  }

  public Row without(Collection<String> dropped) {
    if (dropped.isEmpty()) {
      return this;
    }
    Map<String, Value> changed = new LinkedHashMap<>(fields);
    changed.keySet().removeAll(dropped);
    return new Row(changed);
  }
}
