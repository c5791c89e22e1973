package dev.patchwright.core.source;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Judgement;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What tells one break from the next, where their markup is much the same.
 *
 * @param lost the selectors that died, and the fields that came back empty
 * @param cure null while no patch is proven
 */
public record Symptoms(List<String> lost, @Nullable Cure cure) {
  /** A proven patch, and what it read from the page that broke. */
  public record Cure(Hash parser, Baseline records) {}

  public static Symptoms of(Judgement drifted) {
    return new Symptoms(
        Stream.concat(
                drifted.findings().stream()
                    .flatMap(finding -> Stream.ofNullable(finding.deadSelector())),
                drifted.emptiedFields().stream().map(field -> "the field " + field))
            .distinct()
            .toList(),
        null);
  }

  /** Fewer losses say nothing, since which of them show depends on the page's rows. */
  public boolean cover(Judgement later) {
    return lost.containsAll(of(later).lost());
  }

  public Symptoms curedBy(@Nullable Cure proven) {
    return new Symptoms(lost, proven);
  }
}
