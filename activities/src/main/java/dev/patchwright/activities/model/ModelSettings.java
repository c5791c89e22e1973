package dev.patchwright.activities.model;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import dev.patchwright.core.model.Caps;
import dev.patchwright.core.model.Dollars;
import dev.patchwright.core.model.ModelNames;
import dev.patchwright.core.model.Price;
import dev.patchwright.core.repair.Patcher;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which models there are, and how much they may do. Reading them loads no client. */
public final class ModelSettings {
  public static final String HOW_TO_CONFIGURE =
      "No model is configured. Set GEMINI_API_KEY, or PATCHWRIGHT_AUTHOR_URL and PATCHWRIGHT_AUTHOR_MODEL for a local one.";

  private static final String PRICES = "PATCHWRIGHT_MODEL_PRICES";
  private static final Map<String, Price> LIST_PRICES =
      Map.of(
          Role.AUTHOR.usualModel(),
          new Price(new BigDecimal("1.50"), new BigDecimal("7.50")),
          Role.REVIEWER.usualModel(),
          Price.FREE);
  private static final Duration LONGEST_TIMEOUT = Duration.ofMinutes(30);
  private static final int MOST_ATTEMPTS = 10;

  private final Map<String, Price> prices;
  private final Map<Role, Model> models = new EnumMap<>(Role.class);
  private final Caps caps;
  private final int attempts;
  private final Duration timeout;

  private ModelSettings(Variables variables) {
    prices = variables.parsed(PRICES, Map.of(), Variables::prices);
    Function<Caps.Scope, BigDecimal> cap =
        scope -> variables.parsed(scope.setting(), Caps.DEFAULT.of(scope), Variables::dollars);
    caps =
        new Caps(
            cap.apply(Caps.Scope.REPAIR), cap.apply(Caps.Scope.DAY), cap.apply(Caps.Scope.MONTH));
    attempts = variables.parsed("PATCHWRIGHT_MODEL_ATTEMPTS", 4, ModelSettings::parseAttempts);
    timeout =
        variables.parsed(
            "PATCHWRIGHT_MODEL_TIMEOUT", Duration.ofMinutes(3), ModelSettings::parseTimeout);
    for (Role role : Role.values()) {
      read(variables, role).ifPresent(model -> models.put(role, model));
    }
    model(Role.AUTHOR).ifPresent(this::checkFamily);
  }

  /** Refuses a bad setting by its name. */
  public static ModelSettings from(Map<String, String> environment) {
    return new ModelSettings(new Variables(environment));
  }

  public Optional<Model> model(Role role) {
    return Optional.ofNullable(models.get(role));
  }

  public boolean hasAuthor() {
    return models.containsKey(Role.AUTHOR);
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
        models.values().stream()
            .map(model -> model.role() + " " + model.name())
            .collect(joining(", "));
    return Optional.of(roles)
        .filter(named -> !named.isEmpty())
        .map(
            named ->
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
    Model author = name == null ? usual : priced(Role.AUTHOR, name, usual.endpoint());
    checkFamily(author);
    return author;
  }

  private Optional<Model> read(Variables variables, Role role) {
    String name = variables.parsed(role.setting("MODEL"), "", ModelNames::check);
    String url = variables.address(role.setting("URL"));
    if (name.equalsIgnoreCase("off")) {
      return Optional.empty();
    }
    if (url != null) {
      if (name.isEmpty()) {
        throw Refusal.badInput(
            "%s is set, but names no model. Set %s too."
                .formatted(role.setting("URL"), role.setting("MODEL")));
      }
      return Optional.of(
          priced(
              role,
              name,
              new Endpoint.OpenAiCompatible(
                  variables.key(role.setting("KEY")), url, role.setting("URL"))));
    }
    Optional<Endpoint> google = google(variables);
    if (!name.isEmpty()) {
      return Optional.of(
          priced(
              role,
              name,
              google.orElseThrow(
                  () ->
                      Refusal.badInput(
                          "%s names %s, but nothing serves it. Set GEMINI_API_KEY or %s."
                              .formatted(role.setting("MODEL"), name, role.setting("URL"))))));
    }
    // Whoever keeps pages from the Gemini API for patching does not want them there for a review.
    boolean wanted =
        role == Role.AUTHOR
            || model(Role.AUTHOR)
                .filter(author -> author.endpoint() instanceof Endpoint.GeminiApi)
                .isPresent();
    return google.filter(_ -> wanted).map(endpoint -> priced(role, role.usualModel(), endpoint));
  }

  private static Optional<Endpoint> google(Variables variables) {
    ApiKey key = variables.key("GEMINI_API_KEY");
    if (!Strings.nullToEmpty(variables.text("GOOGLE_GENAI_USE_VERTEXAI")).matches("(?i)true|1")) {
      return key.given()
          ? Optional.of(new Endpoint.GeminiApi(key, variables.address(Endpoint.GeminiApi.ADDRESS)))
          : Optional.empty();
    }
    String project = variables.text("GOOGLE_CLOUD_PROJECT");
    if (project == null && !key.given()) {
      throw Refusal.badInput(
          "GOOGLE_GENAI_USE_VERTEXAI is on, but nothing signs in. Set GOOGLE_CLOUD_PROJECT, or GEMINI_API_KEY to a Vertex AI key.");
    }
    return Optional.of(
        new Endpoint.Vertex(
            key,
            variables.address(Endpoint.Vertex.ADDRESS),
            project,
            requireNonNullElse(variables.text("GOOGLE_CLOUD_LOCATION"), "global")));
  }

  private Model priced(Role role, String name, Endpoint endpoint) {
    Price usual =
        endpoint instanceof Endpoint.OpenAiCompatible ? Price.FREE : LIST_PRICES.get(name);
    Price price = prices.getOrDefault(name, usual);
    if (price == null) {
      throw Refusal.badInput(
          "The price of %s is not known, so no cap could hold. Add it to %s, in dollars for a million input and output tokens: %s=1.50/7.50."
              .formatted(name, PRICES, name));
    }
    return new Model(role, name, price, endpoint);
  }

  private void checkFamily(Model author) {
    Model reviewer = models.get(Role.REVIEWER);
    if (reviewer != null
        && ModelNames.family(reviewer.name()).equals(ModelNames.family(author.name()))) {
      throw Refusal.badInput(
          "The reviewer %s is of the same family as the author %s, and would share its blind spots. Set %s to another family's model, or to off."
              .formatted(reviewer.name(), author.name(), Role.REVIEWER.setting("MODEL")));
    }
  }

  private static int parseAttempts(String text) {
    Integer count = Ints.tryParse(text);
    if (count == null || count < 1 || count > MOST_ATTEMPTS) {
      throw Refusal.badInput(
          "\"%s\" is not a number of attempts. Choose one from 1 to %d."
              .formatted(text, MOST_ATTEMPTS));
    }
    return count;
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
