package dev.patchwright.activities.model;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.Counts;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import dev.patchwright.core.model.Caps;
import dev.patchwright.core.model.Dollars;
import dev.patchwright.core.repair.Patcher;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which models there are, and how much they may do. Reading them loads no client. */
public final class ModelSettings {
  public static final String HOW_TO_CONFIGURE =
      "No model is configured. Set GEMINI_API_KEY, or PATCHWRIGHT_AUTHOR_URL and PATCHWRIGHT_AUTHOR_MODEL for a local one.";

  private static final Duration LONGEST_TIMEOUT = Duration.ofMinutes(30);
  private static final int MOST_ATTEMPTS = 10;

  private final Roster roster;
  private final Caps caps;
  private final int attempts;
  private final Duration timeout;

  private ModelSettings(Map<String, String> environment) {
    Variables variables = new Variables(environment);
    roster = new Roster(variables);
    Function<Caps.Scope, BigDecimal> cap =
        scope -> variables.parsed(scope.setting(), Caps.DEFAULT.of(scope), Variables::dollars);
    caps =
        new Caps(
            cap.apply(Caps.Scope.REPAIR), cap.apply(Caps.Scope.DAY), cap.apply(Caps.Scope.MONTH));
    attempts = Counts.in(environment, "PATCHWRIGHT_MODEL_ATTEMPTS", 4, MOST_ATTEMPTS);
    timeout =
        variables.parsed(
            "PATCHWRIGHT_MODEL_TIMEOUT", Duration.ofMinutes(3), ModelSettings::parseTimeout);
  }

  /** Refuses a bad setting by its name. */
  public static ModelSettings from(Map<String, String> environment) {
    return new ModelSettings(environment);
  }

  public Optional<Model> model(Role role) {
    return roster.model(role);
  }

  public boolean hasAuthor() {
    return model(Role.AUTHOR).isPresent();
  }

  /** For an order that a person has typed. A default one passes over a model that is missing. */
  public List<Patcher> require(List<Patcher> order) {
    if (order.contains(Patcher.MODEL) && !hasAuthor()) {
      throw Refusal.badInput(HOW_TO_CONFIGURE);
    }
    return order;
  }

  /** For a start message. Empty where there is no model. */
  public Optional<String> summary() {
    String roles =
        roster.all().stream()
            .map(model -> model.role() + " " + model.name())
            .collect(joining(", "));
    return Optional.of(roles)
        .filter(named -> !named.isEmpty())
        .map(named ->
            "%s; up to %s a repair, %s a day, %s a month"
                .formatted(
                    named,
                    Dollars.format(caps.repair()),
                    Dollars.format(caps.day()),
                    Dollars.format(caps.month())));
  }

  public Caps caps() {
    return caps;
  }

  int attempts() {
    return attempts;
  }

  Duration timeout() {
    return timeout;
  }

  /** The configured author, or the named model of the same service. */
  Model author(@Nullable String name) {
    Model usual = model(Role.AUTHOR).orElseThrow(() -> Refusal.badInput(HOW_TO_CONFIGURE));
    return name == null ? usual : roster.inPlaceOf(usual, name);
  }

  private static Duration parseTimeout(String text) {
    Duration timeout = Spans.parse(text);
    if (timeout.compareTo(LONGEST_TIMEOUT) > 0) {
      throw Refusal.badInput(
          "%s is too long for one call. Choose up to %s."
              .formatted(text, Spans.exact(LONGEST_TIMEOUT)));
    }
    return timeout;
  }
}
