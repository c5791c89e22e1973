package dev.patchwright.engine.graft;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multisets;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.script.Js;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A freshly induced parser, with the records that it gives on the new page. */
record Donor(Candidate candidate, Anatomy anatomy, List<Row> rows) {
  private static final String READER = "readPage";

  /** The fields that the host reads from the page, and that this donor can read for it. */
  Set<String> fieldsFor(Anatomy host) {
    Set<String> given = new HashSet<>(Row.fieldsOf(rows));
    return host.pageFields().stream()
        .filter(given::contains)
        .collect(toCollection(LinkedHashSet::new));
  }

  /** Those of the host's fields that a trial of its own readings shows to be broken. */
  Set<String> brokenIn(Anatomy host, List<Row> trial) {
    return fieldsFor(host).stream()
        .filter(field -> trial.isEmpty() || !gives(trial, Set.of(field)))
        .collect(toCollection(LinkedHashSet::new));
  }

  /** Whether other rows are this donor's, or some of them, as far as these fields go. */
  boolean gives(List<Row> others, Set<String> fields) {
    Function<Row, List<String>> values = new Key(List.copyOf(fields))::of;
    return Multisets.containsOccurrences(
        HashMultiset.create(rows.stream().map(values).toList()),
        HashMultiset.create(others.stream().map(values).toList()));
  }

  /**
   * The donor as a helper that gives plain records, behind the simplest of parsers. Whatever shape
   * it has, it can be grafted in this one.
   */
  Optional<Anatomy> asHelper(Anatomy host) {
    Set<String> fields = fieldsFor(host);
    String record =
        fields.stream()
            .map(field -> Js.key(field) + ": found" + Js.member(field, false))
            .collect(joining(", ", "({ ", " })"));
    String body =
        host.rowLoops().isEmpty()
            ? "const found = %s($, page)[0]; return [%s];".formatted(READER, record)
            : "return %s($, page).map((found) => %s);".formatted(READER, record);
    String helper =
        anatomy
            .source()
            .edit()
            .replace(anatomy.parse().getFirstChild(), READER)
            .toParser()
            .source();
    return Anatomy.ofOwnBody(
        new Parser(helper + "\nfunction parse($, page) { " + body + " }\n"), fields);
  }
}
