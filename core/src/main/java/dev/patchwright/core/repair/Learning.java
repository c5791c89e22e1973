package dev.patchwright.core.repair;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;

/** What came of learning a parser from example rows. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Learning {
  /** The records are those that the sandbox gave, and they hold every example. */
  record Learned(Parser parser, List<Row> records) implements Learning {}

  record NotLearned(List<String> fields, String reason) implements Learning {}

  default Learned orRefuse() {
    return switch (this) {
      case Learned learned -> learned;
      case NotLearned(List<String> fields, String reason) ->
          throw Refusal.unprocessable(
              "No parser could be learned%s. %s"
                  .formatted(fields.isEmpty() ? "" : " for " + String.join(", ", fields), reason));
    };
  }
}
