package dev.patchwright.core.source;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a source looks like when it is healthy.
 *
 * @param baselines newest first
 * @param retired fields that an operator has given up on
 */
public record Evidence(Key key, List<Baseline> baselines, List<String> retired) {
  private static final int GENERATIONS = 4;

  /** Equal records replace each other, so a quiet site does not flush the older generations out. */
  public Evidence grownBy(Baseline newest) {
    Stream<Baseline> older = baselines.stream().filter(old -> !old.rows().equals(newest.rows()));
    return withBaselines(Stream.concat(Stream.of(newest), older).toList());
  }

  public Evidence withBaselines(List<Baseline> newestFirst) {
    return new Evidence(key, newestFirst.stream().limit(GENERATIONS).toList(), retired);
  }

  public Evidence retiring(String field) {
    return new Evidence(
        key, baselines, Stream.concat(retired.stream(), Stream.of(field)).distinct().toList());
  }

  public List<Snapshot> load(Blobs blobs) {
    return baselines.stream().map(baseline -> baseline.load(blobs, Set.copyOf(retired))).toList();
  }
}
