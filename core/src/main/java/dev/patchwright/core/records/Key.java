package dev.patchwright.core.records;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Splitter;
import dev.patchwright.core.Refusal;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that identify a record. Two records may share a key. */
public record Key(@JsonValue List<String> fields) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Key {
    fields = List.copyOf(fields);
  }

  public static Key parse(String commaSeparated) {
    return new Key(Splitter.on(',').trimResults().omitEmptyStrings().splitToList(commaSeparated));
  }

  public static Key chosenOrInferred(@Nullable Key chosen, List<Row> rows) {
    if (chosen == null) {
      return infer(rows);
    }
    chosen.checkAmong(Row.fieldsOf(rows));
    return chosen;
  }

  public void checkAmong(List<String> known) {
    if (!known.containsAll(fields)) {
      throw Refusal.badInput(
          "The key is %s, but the records' fields are %s. Choose the key among those."
              .formatted(String.join(", ", fields), String.join(", ", known)));
    }
  }

  /** The field that tells the most rows apart; among equals a link, since titles get edited. */
  public static Key infer(List<Row> rows) {
    Comparator<String> fitness =
        Comparator.<String>comparingLong(field -> distinctValues(rows, field))
            .thenComparing(
                field -> rows.stream().allMatch(row -> row.get(field).plain().startsWith("http")));
    return new Key(
        Row.fieldsOf(rows).stream()
            .filter(field -> rows.stream().noneMatch(row -> row.get(field) instanceof Value.Items))
            .max(fitness)
            .stream()
            .toList());
  }

  private static long distinctValues(List<Row> rows, String field) {
    return rows.stream()
        .map(row -> row.get(field).plain())
        .filter(text -> !text.isEmpty())
        .distinct()
        .count();
  }

  public List<String> of(Row row) {
    return fields.stream().map(field -> row.get(field).plain()).toList();
  }
}
