package dev.patchwright.cli.demo;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.patchwright.core.Json;
import dev.patchwright.core.records.Row;
import dev.patchwright.fauxpost.Edition;
import java.util.List;

/** Scores records against Fauxpost's own, which the engine never sees. */
record Truth(int right, int expected, int given) {
  static Truth of(Edition edition, String url, List<Row> records) {
    List<Row> truth = List.of(Json.read(edition.json(url), Row[].class));
    Multiset<Row> common =
        Multisets.intersection(HashMultiset.create(truth), HashMultiset.create(records));
    return new Truth(common.size(), truth.size(), records.size());
  }

  boolean whole() {
    return right == expected && given == expected;
  }

  String sentence() {
    return "%d of %d records are right%s."
        .formatted(
            right,
            expected,
            given > expected ? ", and there are %d too many".formatted(given - expected) : "");
  }
}
