package dev.patchwright.engine.proof.complete;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.proof.trial.Evidence;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** A list may hold a row twice; a parser may not read one row, or a row and its echo, as two. */
record Repeats(Trial trial) {
  private static final Pattern CLONE = Pattern.compile("(?i)clone|duplicate");
  private static final int LEVELS = 3;

  void check() {
    List<String> fields = trial.readFields();
    ListMultimap<Row, Integer> records = MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (int record = 0; record < trial.rows().size(); record++) {
      records.put(trial.rows().get(record).only(fields), record);
    }
    List<List<Integer>> repeats =
        Multimaps.asMap(records).values().stream().filter(same -> same.size() > 1).toList();
    repeats.stream()
        .filter(this::isOneRow)
        .findFirst()
        .ifPresent(same ->
            trial.refute(
                Proof.Name.COMPLETE,
                null,
                "The parser gives %s more often than the list has it."
                    .formatted(trial.name(same.getFirst()))));
    if (!repeats.isEmpty()) {
      checkKnown(repeats);
    }
  }

  private boolean isOneRow(List<Integer> same) {
    List<Optional<Region>> regions = same.stream().map(trial.sources()::region).toList();
    return Set.copyOf(regions).size() < regions.size()
        || regions.stream().flatMap(Optional::stream).map(Repeats::isClone).distinct().count() > 1;
  }

  /** A carousel that loops has copies of its first and last slides. */
  private static boolean isClone(Region region) {
    return region instanceof Region.Run run
        && Stream.iterate(run.head(), Objects::nonNull, Element::parent)
            .limit(LEVELS)
            .anyMatch(element -> CLONE.matcher(element.className()).find());
  }

  /** Where the list never repeated a row, a known record that now comes twice is likely an echo. */
  private void checkKnown(List<List<Integer>> repeats) {
    Key whole = new Key(trial.readFields());
    List<Row> old = trial.evidence().baseline().map(Snapshot::rows).orElse(List.of());
    Set<List<String>> once = old.stream().map(whole::of).collect(toSet());
    if (once.size() < old.size()) {
      return;
    }
    Key key = trial.evidence().key();
    Set<List<String>> confirmed =
        trial.evidence().known().stream()
            .filter(Evidence.Known::confirmed)
            .map(known -> key.of(known.row()))
            .collect(toSet());
    repeats.stream()
        .map(same -> trial.rows().get(same.getFirst()))
        .filter(row -> once.contains(whole.of(row)) && !confirmed.contains(key.of(row)))
        .findFirst()
        .ifPresent(row ->
            trial.doubt(
                Proof.Name.COMPLETE,
                null,
                "The parser gives %s twice, and the list never repeated a row before. If it does now, confirm that row."
                    .formatted(trial.report().name(row))));
  }
}
