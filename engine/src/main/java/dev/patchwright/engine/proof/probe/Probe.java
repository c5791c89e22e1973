package dev.patchwright.engine.proof.probe;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Run;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A changed copy of a page, and what a parser that reads the page must make of it.
 *
 * @param fields those whose values the probe puts to the test
 */
public record Probe(
    Type type, Page page, Set<String> fields, Function<List<Row>, List<Lapse>> judge) {
  enum Type {
    WORDS("words in its values are changed"),
    DATES("its dates are changed"),
    NUMBERS("its numbers are changed"),
    ROWS("rows are added, removed and reordered"),
    GAP("one row lacks a value");

    private final String change;

    Type(String change) {
      this.change = change;
    }

    String change() {
      return change;
    }
  }

  /**
   * A failure to follow the page: in one field, in which rows are given, or by giving no result.
   */
  record Lapse(Type type, @Nullable String field, boolean threw) {
    Lapse(Type type, @Nullable String field) {
      this(type, field, false);
    }
  }

  /** A parser may insist on a value, so a run that fails for the lack of one is no lapse. */
  List<Lapse> lapses(Run run) {
    if (run instanceof Run.Failed) {
      return type == Type.GAP ? List.of() : List.of(new Lapse(type, null, true));
    }
    return judge.apply(run.rows());
  }

  /** The field's values, in no order. */
  static Multiset<String> column(List<Row> rows, String field, UnaryOperator<String> change) {
    return rows.stream()
        .map(row -> change.apply(row.get(field).plain()))
        .collect(toCollection(HashMultiset::create));
  }
}
