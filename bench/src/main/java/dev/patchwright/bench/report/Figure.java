package dev.patchwright.bench.report;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line of the report: what was measured, beside its peer and its target. */
public record Figure(
    String what, double value, Unit unit, @Nullable Peer peer, @Nullable Target target) {
  public enum Unit {
    MILLISECONDS(" ms"),
    MEGABYTES(" MB"),
    PER_SECOND(" a second"),
    COUNT("");

    private final String suffix;

    Unit(String suffix) {
      this.suffix = suffix;
    }

    String format(double amount) {
      return number(amount) + suffix;
    }
  }

  /** Its value is in the figure's unit. */
  public record Peer(String name, double value) {}

  public record Target(Bound bound, double limit) {}

  public enum Bound {
    AT_MOST,
    AT_LEAST,
    TIMES_AS_FAST,
    TIMES_AS_MUCH
  }

  public static Figure of(String what, double value, Unit unit) {
    return new Figure(what, value, unit, null, null);
  }

  public static Figure millis(String what, double value) {
    return of(what, value, Unit.MILLISECONDS);
  }

  public Figure beside(String peerName, double peerValue) {
    return new Figure(what, value, unit, new Peer(peerName, peerValue), target);
  }

  public Figure aiming(Bound bound, double limit) {
    return new Figure(what, value, unit, peer, new Target(bound, limit));
  }

  public Figure atMost(double limit) {
    return aiming(Bound.AT_MOST, limit);
  }

  /** The figure over its peer's, or the other way round where the target is a speed. */
  @com.fasterxml.jackson.annotation.JsonProperty
  public @Nullable Double ratio() {
    if (peer == null) {
      return null;
    }
    return target != null && target.bound() == Bound.TIMES_AS_FAST
        ? peer.value() / value
        : value / peer.value();
  }

  @com.fasterxml.jackson.annotation.JsonProperty
  public @Nullable Boolean met() {
    if (target == null) {
      return null;
    }
    return switch (target.bound()) {
      case AT_MOST -> value <= target.limit();
      case AT_LEAST -> value >= target.limit();
      case TIMES_AS_FAST -> requireNonNull(ratio()) >= target.limit();
      case TIMES_AS_MUCH -> requireNonNull(ratio()) <= target.limit();
    };
  }

  static String number(double amount) {
    return String.format(Locale.ROOT, amount >= 100 || amount % 1 == 0 ? "%,.0f" : "%.1f", amount);
  }
}
