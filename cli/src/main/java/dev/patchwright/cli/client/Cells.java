package dev.patchwright.cli.client;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import dev.patchwright.core.Spans;
import dev.patchwright.core.model.Dollars;
import dev.patchwright.core.repair.Cost;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How one value reads in a terminal. */
final class Cells {
  private static final int LONGEST = 70;

  private Cells() {}

  /** The server's clock may be ahead of ours. */
  static String ago(Instant then) {
    return Spans.rough(Comparators.max(Duration.between(then, Instant.now()), Duration.ZERO))
        + " ago";
  }

  static String cost(Cost cost) {
    return cost.modelCalls() == 0 ? "free" : Dollars.format(cost.usd());
  }

  static String brief(String text) {
    return Ascii.truncate(text, LONGEST, "...");
  }

  static String orDash(@Nullable String text) {
    return requireNonNullElse(text, "-");
  }
}
