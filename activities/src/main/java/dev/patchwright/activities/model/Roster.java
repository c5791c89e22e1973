package dev.patchwright.activities.model;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.model.ModelNames;
import dev.patchwright.core.model.Price;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Which model plays each role, where it is served, and at what price. */
final class Roster {
  private static final String PRICES = "PATCHWRIGHT_MODEL_PRICES";
  private static final Map<String, Price> LIST_PRICES =
      Map.of(
          Role.AUTHOR.usualModel(),
          new Price(new BigDecimal("1.50"), new BigDecimal("7.50")),
          Role.REVIEWER.usualModel(),
          Price.FREE);

  private final Map<String, Price> prices;
  private final Map<Role, Model> models = new EnumMap<>(Role.class);

  Roster(Variables variables) {
    prices = variables.parsed(PRICES, Map.of(), Variables::prices);
    for (Role role : Role.values()) {
      read(variables, role).ifPresent(model -> models.put(role, model));
    }
    model(Role.AUTHOR).ifPresent(this::checkFamily);
  }

  Optional<Model> model(Role role) {
    return Optional.ofNullable(models.get(role));
  }

  Collection<Model> all() {
    return models.values();
  }

  /** Another model of the author's service. */
  Model inPlaceOf(Model author, String name) {
    Model other = priced(Role.AUTHOR, name, author.endpoint());
    checkFamily(other);
    return other;
  }

  private Optional<Model> read(Variables variables, Role role) {
    String name = variables.parsed(role.setting("MODEL"), "", ModelNames::check);
    String url = variables.address(role.setting("URL"));
    if (name.equalsIgnoreCase("off")) {
      return Optional.empty();
    }
    if (name.isEmpty() && url != null) {
      throw Refusal.badInput(
          "%s is set, but names no model. Set %s too."
              .formatted(role.setting("URL"), role.setting("MODEL")));
    }
    if (name.isEmpty()) {
      return google(variables)
          .filter(_ -> wantedUnnamed(role))
          .map(endpoint -> priced(role, role.usualModel(), endpoint));
    }
    Endpoint endpoint =
        url != null
            ? new Endpoint.OpenAiCompatible(
                variables.key(role.setting("KEY")), url, role.setting("URL"))
            : google(variables).orElseThrow(() -> unserved(role, name));
    return Optional.of(priced(role, name, endpoint));
  }

  private static Refusal unserved(Role role, String name) {
    return Refusal.badInput(
        "%s names %s, but nothing serves it. Set GEMINI_API_KEY or %s."
            .formatted(role.setting("MODEL"), name, role.setting("URL")));
  }

  /** Whoever keeps pages from the Gemini API for patching does not want them there for a review. */
  private boolean wantedUnnamed(Role role) {
    return role == Role.AUTHOR
        || model(Role.AUTHOR)
            .filter(author -> author.endpoint() instanceof Endpoint.GeminiApi)
            .isPresent();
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
}
