package dev.patchwright.core.sandbox;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.records.Row;
import java.util.List;

/** What came of a {@link Job}. A parser's failure is a result, and is never retried. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Run {
  /** Empty where the run failed. */
  List<Row> rows();

  Trace trace();

  record Completed(List<Row> rows, Trace trace) implements Run {}

  record Failed(Cause cause, String message, Trace trace) implements Run {
    @Override
    public List<Row> rows() {
      return List.of();
    }
  }

  enum Cause {
    SYNTAX,
    THREW,
    BAD_RECORDS,
    FORBIDDEN,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT
  }
}
