package dev.patchwright.engine.proof.known;

import static java.util.Comparator.comparingLong;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trial.Evidence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Which of a parser's records is which known one, though links move and titles get edited. */
public final class Pairing {
  private static final int MOST_ALIKE = 20;

  public record Pair(Evidence.Known known, int record) {}

  private final List<Row> rows;
  private final List<String> fields;
  private final List<Evidence.Known> unpaired;
  private final BitSet taken = new BitSet();
  private final List<Pair> pairs = new ArrayList<>();

  Pairing(List<Evidence.Known> known, List<Row> rows, Key key, List<String> fields) {
    this.rows = rows;
    this.fields = fields;
    unpaired = new ArrayList<>(known);
    pairBy(row -> fields.stream().map(field -> row.get(field).plain()).toList(), (_, _) -> true);
    pairBy(key::of, (_, _) -> true);
    for (String field : fields) {
      if (identifies(field, known)) {
        pairBy(row -> List.of(Texts.fold(row.get(field).plain())), this::mostlyAlike);
      }
    }
  }

  List<Pair> pairs() {
    return pairs;
  }

  List<Evidence.Known> unpaired() {
    return unpaired;
  }

  boolean isPaired(int record) {
    return taken.get(record);
  }

  private void pairBy(Function<Row, List<String>> identity, BiPredicate<Row, Row> plausible) {
    SetMultimap<List<String>, Integer> free = LinkedHashMultimap.create();
    IntStream.range(0, rows.size())
        .filter(record -> !taken.get(record))
        .forEach(record -> free.put(identity.apply(rows.get(record)), record));
    List<Evidence.Known> waiting = List.copyOf(unpaired);
    unpaired.clear();
    for (Evidence.Known known : waiting) {
      List<String> wanted = identity.apply(known.row());
      Optional<Integer> best =
          free.get(wanted).stream()
              .limit(wanted.stream().allMatch(String::isEmpty) ? 0 : MOST_ALIKE)
              .filter(record -> plausible.test(known.row(), rows.get(record)))
              .max(
                  comparingLong(record ->
                      fields.stream()
                          .filter(field ->
                              known
                                  .row()
                                  .get(field)
                                  .plain()
                                  .equals(rows.get(record).get(field).plain()))
                          .count()));
      if (best.isPresent()) {
        free.remove(wanted, best.get());
        taken.set(best.get());
        pairs.add(new Pair(known, best.get()));
      } else {
        unpaired.add(known);
      }
    }
  }

  private boolean identifies(String field, List<Evidence.Known> known) {
    List<String> values =
        known.stream()
            .map(each -> each.row().get(field).plain())
            .filter(value -> !value.isEmpty())
            .toList();
    return !unpaired.isEmpty()
        && 10L * values.stream().distinct().count() >= 8L * values.size()
        && !ValueKind.of(Lists.transform(known, Evidence.Known::row), field).respelt();
  }

  private boolean mostlyAlike(Row known, Row row) {
    List<String> stated = fields.stream().filter(field -> !known.get(field).absent()).toList();
    long alike =
        stated.stream()
            .filter(field ->
                Texts.fold(known.get(field).plain()).equals(Texts.fold(row.get(field).plain())))
            .count();
    return 2 * alike >= stated.size();
  }
}
