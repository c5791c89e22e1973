package dev.patchwright.cli.cluster;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.cli.rig.Api;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One reply of {@code /metrics}. */
record Scrape(List<String> samples) {
  static Scrape of(Api api) {
    return new Scrape(
        api.get("/metrics")
            .expect(200)
            .body()
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList());
  }

  Set<String> names() {
    return samples.stream().map(Scrape::nameOf).collect(toSet());
  }

  double sum(String name, String... labels) {
    assertThat(names()).contains(name);
    return samples.stream()
        .filter(line -> nameOf(line).equals(name) && Stream.of(labels).allMatch(line::contains))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  private static String nameOf(String sample) {
    return sample.replaceFirst("[{ ].*", "");
  }
}
