package dev.patchwright.engine.induce.field;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Readings of a field that is true or false: a word that says so, or a badge that is there or not.
 */
final class RowFlags {
  private static final int ROWS = 24;
  private static final int MOST_WORDS = 30;

  private RowFlags() {}

  static Optional<Fit> best(Surroundings surroundings, Grader grader, List<Known> known) {
    return Stream.of(Field.Type.BOOLEAN, Field.Type.PRESENT, Field.Type.MISSING)
        .flatMap(type ->
            best(
                surroundings, grader.with(type, grader.effort()), known, type != Field.Type.MISSING)
                .stream())
        .min(comparingDouble(Fit::loss));
  }

  private static Optional<Fit> best(
      Surroundings surroundings, Grader grader, List<Known> known, boolean marked) {
    Map<Boolean, List<Known>> sides =
        known.stream()
            .collect(Collectors.partitioningBy(row -> row.wanted().equals(String.valueOf(marked))));
    List<Known> with = Spread.of(requireNonNull(sides.get(true)), ROWS / 2);
    List<Known> without = Spread.of(requireNonNull(sides.get(false)), ROWS / 2);
    // With one side only, every text of the row would fit.
    if (with.isEmpty() || (without.isEmpty() && grader.type() != Field.Type.BOOLEAN)) {
      return Optional.empty();
    }
    List<Source> sources =
        new ArrayList<>(surroundings.inside(with.getFirst().row(), raw -> !raw.isEmpty()));
    for (Source source : List.copyOf(sources)) {
      if (source instanceof Nodes nodes && grader.type() != Field.Type.BOOLEAN) {
        sources.add(new Nodes(nodes.path(), new Take.Exists(), false));
      }
    }
    List<Known> sample = Stream.concat(with.stream(), without.stream()).toList();
    return new SourceTrial(
            grader,
            sample,
            List.of(),
            SourceTrial.Company.ALONE,
            (raws, _) -> wordTests(raws.getFirst().getFirst()))
        .best(sources)
        .map(readings -> grader.grade(readings, known, List.of()));
  }

  private static List<Chain> wordTests(String raw) {
    Stream<Chain> words =
        Splitter.on(CharMatcher.forPredicate(Character::isLetter).negate())
            .splitToStream(raw)
            .filter(word -> word.length() >= 3 && !word.equals("true"))
            .limit(MOST_WORDS)
            .map(word -> Chain.of(new Cut.Matching(new Regex("(" + word + ")"), 2)));
    return Stream.concat(Stream.of(Chain.NONE), words).toList();
  }
}
