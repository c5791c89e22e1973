package dev.patchwright.core.check;

import dev.patchwright.core.source.Baseline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check knows beyond the page that it reports on.
 *
 * @param whole the records to publish, where they are not simply that page's
 * @param before the last good reading of that very address
 * @param others more pages that a patch must read
 * @param warning what an operator should be told once, although the check is healthy
 * @param healed whether a browser got to the page only with a model's help
 */
public record Spread(
    @Nullable Baseline whole,
    @Nullable Baseline before,
    List<Revisit> others,
    @Nullable String warning,
    boolean healed) {
  public static final Spread NONE = new Spread(null, null, List.of(), null);

  public Spread(
      @Nullable Baseline whole,
      @Nullable Baseline before,
      List<Revisit> others,
      @Nullable String warning) {
    this(whole, before, others, warning, false);
  }

  public Spread unpublished() {
    return new Spread(null, before, others, warning, healed);
  }

  public static Spread publishing(Baseline whole) {
    return new Spread(whole, null, List.of(), null);
  }
}
