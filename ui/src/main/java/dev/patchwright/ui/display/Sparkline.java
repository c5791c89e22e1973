package dev.patchwright.ui.display;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Rows over time, as the points of a line in a box of 100 by 20 whose floor is zero rows. */
public record Sparkline(String points, String description) {
  public static Sparkline of(List<Integer> counts) {
    List<Integer> line =
        counts.size() == 1 ? List.of(counts.getFirst(), counts.getFirst()) : counts;
    int most = Collections.max(line);
    String points =
        IntStream.range(0, line.size())
            .mapToObj(i ->
                100 * i / (line.size() - 1) + "," + (20 - 20L * line.get(i) / Math.max(1, most)))
            .collect(joining(" "));
    return new Sparkline(
        points,
        "From %d to %d rows in the last %s"
            .formatted(Collections.min(line), most, Words.count(counts.size(), "check")));
  }
}
