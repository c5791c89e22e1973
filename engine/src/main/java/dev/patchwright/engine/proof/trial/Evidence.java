package dev.patchwright.engine.proof.trial;

import com.google.common.collect.Lists;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What is known to be right, before any parser is looked at.
 *
 * @param known confirmed rows first, then each earlier record in its newest form
 * @param baseline the newest page that the live parser read rightly, where there is a live parser
 */
public record Evidence(
    Key key, List<Known> known, Set<String> retired, Optional<Snapshot> baseline) {
  public enum Origin {
    /** Right for the page at hand. */
    CONFIRMED,
    /** Right for an earlier page. */
    EARLIER,
    /** The same, and kept from the patchers. */
    WITHHELD
  }

  public record Known(Row row, Origin origin) {
    public boolean confirmed() {
      return origin == Origin.CONFIRMED;
    }

    /** A row that a person typed may leave fields out, which is not to say that they are empty. */
    public boolean states(String field) {
      return !confirmed() || row.fields().containsKey(field);
    }

    public Proof.Name check() {
      return origin == Origin.WITHHELD ? Proof.Name.WITHHELD_RECORDS : Proof.Name.KNOWN_RECORDS;
    }
  }

  public static Evidence of(Breakage breakage, Set<List<String>> withheld) {
    Key key = usable(breakage.key(), breakage.retired(), breakage.baseline().rows());

    List<Known> known = new ArrayList<>();
    breakage
        .confirmed()
        .forEach(row -> known.add(new Known(row.without(breakage.retired()), Origin.CONFIRMED)));
    Set<List<String>> newer = new HashSet<>();
    for (Snapshot generation : breakage.baselines()) {
      for (Row row : generation.rows()) {
        if (!newer.contains(key.of(row))) {
          known.add(
              new Known(
                  row,
                  withheld.contains(breakage.key().of(row)) ? Origin.WITHHELD : Origin.EARLIER));
        }
      }
      if (generation.rows().size() == 1
          && breakage.baselines().stream().allMatch(other -> other.rows().size() == 1)) {
        break;
      }
      generation.rows().forEach(row -> newer.add(key.of(row)));
    }
    return new Evidence(key, known, breakage.retired(), Optional.of(breakage.baseline()));
  }

  public static Evidence of(List<Row> examples, Key key) {
    List<Known> known = examples.stream().map(row -> new Known(row, Origin.EARLIER)).toList();
    return new Evidence(usable(key, Set.of(), examples), known, Set.of(), Optional.empty());
  }

  private static Key usable(Key key, Set<String> retired, List<Row> rows) {
    return key.fields().isEmpty() || !Collections.disjoint(key.fields(), retired)
        ? Key.infer(rows)
        : key;
  }

  public List<Row> rows() {
    return Lists.transform(known, Known::row);
  }

  /** The fields of the live parser or, where there is none, of the examples. */
  public List<String> fields() {
    return Row.fieldsOf(baseline.map(Snapshot::rows).orElseGet(this::rows));
  }

  /** Whether the source is a page about one thing, and the parser takes it for one too. */
  public boolean aboutOneThing(List<Row> output) {
    return output.size() == 1
        && known.stream().filter(Known::confirmed).count() <= 1
        && known.stream().filter(each -> !each.confirmed()).count() == 1;
  }
}
