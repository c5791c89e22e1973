package dev.patchwright.engine.induce.field;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.reading.Joined;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Split;
import dev.patchwright.engine.select.Spread;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Readings of a value that is joined from several places, or of a list that is split from one. */
record Composites(Surroundings surroundings, Grader grader, List<Known> known, List<Scope> others) {
  private static final List<String> SEPARATORS =
      List.of(", ", "; ", " | ", " · ", " / ", " - ", " – ", ": ", ",", "/", " ");
  private static final int MOST_PARTS = 3;
  private static final int ROWS = 12;

  Optional<Fit> best() {
    Stream<Optional<Reading>> readings =
        grader.profile().many()
            ? SEPARATORS.stream().map(this::split)
            : Stream.concat(
                SEPARATORS.stream().map(this::joinedList),
                Stream.concat(SEPARATORS.stream(), Stream.of("")).map(this::joinedParts));
    return readings
        .flatMap(Optional::stream)
        .map(reading -> grader.grade(List.of(reading), known, others))
        .min(comparingDouble(Fit::loss));
  }

  private Optional<Reading> split(String separator) {
    boolean written =
        sample().stream()
            .filter(row -> row.wanted().contains("\n"))
            .anyMatch(row ->
                surroundings.texts(row.row()).stream()
                    .anyMatch(text -> text.contains(row.wanted().replace("\n", separator))));
    if (!written) {
      return Optional.empty();
    }
    return search(known, row -> new Value.Text(row.wanted().replace("\n", separator)))
        .map(whole ->
            Reading.of(new Split(whole, separator.isBlank() ? separator : separator.strip())));
  }

  private Optional<Reading> joinedList(String separator) {
    Splitter splitter = Splitter.on(separator).omitEmptyStrings();
    boolean written =
        sample().stream()
            .filter(row -> row.wanted().contains(separator))
            .anyMatch(row ->
                new HashSet<>(surroundings.texts(row.row()))
                    .containsAll(splitter.splitToList(row.wanted())));
    if (!written) {
      return Optional.empty();
    }
    return search(
            known,
            row ->
                new Value.Items(
                    splitter.splitToStream(row.wanted()).<Value>map(Value.Text::new).toList()))
        .map(items -> Reading.of(new Joined(List.of(items), separator)));
  }

  private Optional<Reading> joinedParts(String separator) {
    Map<Known, List<String>> parts = new LinkedHashMap<>();
    sample()
        .forEach(row ->
            parts.put(
                row, partsOf(row.wanted(), separator, surroundings.texts(row.row()), MOST_PARTS)));
    int count = parts.values().stream().mapToInt(List::size).max().orElse(0);
    parts.values().removeIf(found -> found.size() < count);
    if (count < 2) {
      return Optional.empty();
    }
    List<Reading> readings =
        IntStream.range(0, count)
            .mapToObj(i ->
                search(
                    List.copyOf(parts.keySet()),
                    row -> new Value.Text(requireNonNull(parts.get(row)).get(i))))
            .flatMap(Optional::stream)
            .toList();
    return readings.size() < count
        ? Optional.empty()
        : Optional.of(Reading.of(new Joined(readings, separator)));
  }

  /** The row's texts that spell the value with the separator between them; empty if none do. */
  private static List<String> partsOf(
      String value, String separator, List<String> texts, int most) {
    for (String text : texts) {
      if (most > 1 && value.startsWith(text + separator) && !value.equals(text)) {
        List<String> rest =
            partsOf(
                value.substring(text.length() + separator.length()), separator, texts, most - 1);
        if (!rest.isEmpty()) {
          return Stream.concat(Stream.of(text), rest.stream()).toList();
        }
      }
    }
    return texts.contains(value) ? List.of(value) : List.of();
  }

  private Optional<Reading> search(List<Known> rows, Function<Known, Value> part) {
    String name = grader.profile().name();
    Profile profile =
        new Profile(
            name, rows.stream().map(row -> new Row(Map.of(name, part.apply(row)))).toList());
    List<Known> parts =
        rows.stream()
            .map(row -> new Known(row.row(), Profile.textOf(part.apply(row)), row.certain()))
            .toList();
    return new FieldSearch(surroundings, profile, Habit.none(name), grader.badges(), parts, others)
        .sighted()
        .map(fit -> fit.readings().getFirst());
  }

  private List<Known> sample() {
    return Spread.of(known.stream().filter(row -> !row.wanted().isEmpty()).toList(), ROWS);
  }
}
