package dev.patchwright.engine.induce.list;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.patchwright.engine.induce.field.Known;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.select.Spread;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds which unit of a pool is which example, by where the example's rarer values stand. */
final class Aligner {
  private static final int MOST_PLACES = 64;
  private static final int SHORT = 4;
  private static final int SAMPLE = 15;
  private static final double NEAR = 0.75;

  /** One value of an example, with its places on the page. */
  private record Clue(String value, List<Place> places, double weight, boolean identifying) {}

  private record Vote(Scope unit, double weight) {}

  private final IndexedPage page;
  private final Lesson lesson;
  private final IdentityHashMap<Example, List<Clue>> clues = new IdentityHashMap<>();
  private final boolean near;

  /**
   * @param near whether a value that is nowhere on the page is stood in for by a text like it
   */
  Aligner(IndexedPage page, Lesson lesson, boolean near) {
    this.page = page;
    this.lesson = lesson;
    this.near = near;
  }

  /** The places from which to look for the example's row; none if it has left the page. */
  List<Place> anchors(Example example) {
    return cluesOf(example).stream()
        .filter(clue -> example.certain() || clue.identifying)
        .limit(3)
        .flatMap(clue -> clue.places.stream().limit(8))
        .toList();
  }

  boolean isPresent(Example example) {
    return lesson.fields().stream()
            .filter(lesson::identifies)
            .flatMap(field -> clue(field, firstItem(example, field)).stream())
            .anyMatch(Clue::identifying)
        || !anchors(example).isEmpty();
  }

  /** Each example that is there, by its unit. Where it stands twice, the fuller list has it. */
  Map<Scope, Example> align(Pool pool, List<Example> examples) {
    List<List<Vote>> votes = examples.stream().map(example -> votes(pool, example)).toList();
    Map<Object, Double> support = new HashMap<>();
    for (List<Vote> own : votes) {
      Set<Object> counted = new HashSet<>();
      own.stream()
          .filter(vote -> counted.add(pool.container(vote.unit)))
          .forEach(vote -> support.merge(pool.container(vote.unit), vote.weight, Double::sum));
    }
    Comparator<Vote> better =
        Comparator.<Vote>comparingDouble(vote ->
            vote.weight
                + 0.25 * support.getOrDefault(pool.container(vote.unit), 0.0) / examples.size());
    Map<Scope, Example> aligned = new LinkedHashMap<>();
    for (int i : surestFirst(examples, votes)) {
      List<Vote> own = votes.get(i);
      double most = own.stream().mapToDouble(Vote::weight).max().orElse(0);
      own.stream()
          .filter(vote -> !aligned.containsKey(vote.unit) && vote.weight >= most / 2)
          .max(better)
          .ifPresent(vote -> aligned.put(vote.unit, examples.get(i)));
    }
    dropMentions(pool, aligned);
    return aligned;
  }

  /** An old record that an element of another sort merely cites is not a row of the list. */
  private void dropMentions(Pool pool, Map<Scope, Example> aligned) {
    List<Scope> sample = Spread.of(List.copyOf(aligned.keySet()), SAMPLE);
    double[] shares =
        sample.stream()
            .mapToDouble(unit -> held(pool, unit, requireNonNull(aligned.get(unit))))
            .sorted()
            .toArray();
    Multiset<String> dresses = HashMultiset.create(Lists.transform(sample, pool::dress));
    aligned
        .entrySet()
        .removeIf(row ->
            !row.getValue().certain()
                && 4 * dresses.count(pool.dress(row.getKey())) < sample.size()
                && held(pool, row.getKey(), row.getValue()) < 0.6 * shares[shares.length / 2]);
  }

  /** The share of the example's values on the page that are in the unit. */
  double held(Pool pool, Scope unit, Example example) {
    List<String> values =
        lesson.fields().stream()
            .map(field -> firstItem(example, field))
            .filter(value -> !value.isEmpty())
            .toList();
    return (double)
            values.stream().filter(value -> !page.find(value, pool.region(unit)).isEmpty()).count()
        / Math.max(1, values.size());
  }

  private static List<Integer> surestFirst(List<Example> examples, List<List<Vote>> votes) {
    Comparator<Integer> order = comparing(i -> !examples.get(i).certain());
    return IntStream.range(0, examples.size())
        .boxed()
        .sorted(order.thenComparingInt(i -> votes.get(i).size()))
        .toList();
  }

  private List<Vote> votes(Pool pool, Example example) {
    Map<Scope, Double> weights = new LinkedHashMap<>();
    for (Clue clue : cluesOf(example)) {
      if (clue.places.size() <= MOST_PLACES && (example.certain() || clue.identifying)) {
        clue.places.forEach(place -> pool.unitOf(place).ifPresent(unit -> weights.put(unit, 0.0)));
        if (!weights.isEmpty() && clue.weight < 0.1) {
          break;
        }
      }
    }
    return weights.keySet().stream()
        .map(unit ->
            new Vote(
                unit,
                weight(pool.region(unit), example)
                    + (weights.size() > 1 ? nearNumbers(pool.region(unit), example) : 0)))
        .toList();
  }

  private double weight(Region region, Example example) {
    double weight = 0;
    for (Clue clue : cluesOf(example)) {
      List<Place> inside = page.within(clue.places, region);
      weight +=
          inside.isEmpty() ? 0 : clue.weight * (inside.stream().anyMatch(Place::whole) ? 1.1 : 1);
    }
    return weight;
  }

  /**
   * Of two lists with the same names, the one whose figures are near the old ones has the records.
   */
  private double nearNumbers(Region region, Example example) {
    double nearness = 0;
    for (Profile field : lesson.fields()) {
      if (!example.certain() && field.kind() == ValueKind.NUMBER) {
        String old = example.wanted(field.name());
        nearness +=
            page.slots(region).stream()
                .limit(MOST_PLACES)
                .mapToDouble(slot -> 1 - Known.miss(old, slot.text(), field.kind()))
                .max()
                .orElse(0);
      }
    }
    return nearness / 2;
  }

  private List<Clue> cluesOf(Example example) {
    return clues.computeIfAbsent(
        example,
        _ ->
            lesson.fields().stream()
                .flatMap(field -> clue(field, firstItem(example, field)).stream())
                .sorted(comparingDouble(Clue::weight).reversed())
                .toList());
  }

  private Optional<Clue> clue(Profile field, String value) {
    if (value.isEmpty() || field.type() == Field.Type.BOOLEAN) {
      return Optional.empty();
    }
    boolean identifying =
        lesson.identifies(field)
            && (value.length() >= SHORT || lesson.key().fields().contains(field.name()));
    List<Place> places = page.find(value);
    if (places.isEmpty() && near && identifying && field.kind() != ValueKind.NUMBER) {
      places = field.kind() == ValueKind.LINK ? moved(value) : edited(value);
    }
    double weight =
        (value.length() < SHORT ? 0.3 : 1)
            * (identifying ? 1 : 0.6)
            / Math.sqrt(Math.max(1, places.size() / 3.0));
    return places.isEmpty()
        ? Optional.empty()
        : Optional.of(new Clue(value, places, weight, identifying));
  }

  /** All links of a site are alike, but one that moved keeps its last part. */
  private List<Place> moved(String link) {
    String last = Splitter.on('/').omitEmptyStrings().splitToList(link).getLast();
    return last.length() < SHORT ? List.of() : page.find(last);
  }

  private List<Place> edited(String text) {
    return page.findNear(text).stream()
        .limit(1)
        .filter(place -> Similarity.of(text, place.written()) >= NEAR)
        .toList();
  }

  private static String firstItem(Example example, Profile field) {
    return example.wanted(field.name()).lines().findFirst().orElse("");
  }
}
