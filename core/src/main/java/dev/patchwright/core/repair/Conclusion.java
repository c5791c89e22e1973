package dev.patchwright.core.repair;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.records.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a search for a patch ended. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Conclusion {
  State state();

  record Proposal(Attempt attempt) implements Conclusion {
    public Proposal {
      if (!attempt.proven()) {
        throw new IllegalArgumentException("Only a proven patch can be proposed: " + attempt);
      }
    }

    @Override
    public State state() {
      return State.AWAITING_APPROVAL;
    }
  }

  /**
   * Nothing was proven.
   *
   * @param advice why nothing was proven, and what would help
   * @param suggestions unproven guesses at a few rows, for a person to confirm or correct
   * @param vanished the fields that the site seems to have dropped
   */
  record Impasse(State state, String advice, @Nullable Hash suggestions, List<String> vanished)
      implements Conclusion {
    private static final int SUGGESTED_ROWS = 3;

    public Impasse(State state, String advice, @Nullable Hash suggestions) {
      this(state, advice, suggestions, List.of());
    }

    public Impasse withAdvice(String changed) {
      return new Impasse(state, changed, suggestions, vanished);
    }

    /** Where a field is gone, rows can't help, so the advice begins with what does. */
    public Impasse lacking(List<String> fields) {
      String names = fields.stream().map(field -> '"' + field + '"').collect(joining(" and "));
      String cure =
          "The known records are still on the page, but without their %s. Retire what the site has dropped. If it is only worded otherwise, send a few rows or a parser of your own."
              .formatted(names);
      return fields.isEmpty() ? this : new Impasse(state, cure, suggestions, fields);
    }

    /** Spread over the list, so that they are not all of one kind. */
    public List<Row> suggestedRows(Blobs blobs) {
      List<Row> rows = suggestions == null ? List.of() : blobs.getRows(suggestions);
      int stride = Math.max(1, rows.size() / SUGGESTED_ROWS);
      return IntStream.iterate(0, i -> i < rows.size(), i -> i + stride)
          .limit(SUGGESTED_ROWS)
          .mapToObj(rows::get)
          .toList();
    }
  }
}
