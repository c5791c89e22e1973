package dev.patchwright.fauxpost;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where each of a role's fields stands in a JSON object, as a path such as {@code pay/amount}. */
record JsonShape(Map<JsonShape.Field, String> paths) {
  enum Field {
    TITLE("title", "name", "role/headline", "title"),
    COMPANY("company", "employer", "organisation/name", "hiringOrganization/name"),
    LOCATION("location", "city", "office/place", "jobLocation/address/addressLocality"),
    SALARY("salary", "annualPay", "pay/amount", "baseSalary/value"),
    POSTED("posted", "publishedOn", "dates/published", "datePosted"),
    LINK("path", "href", "links/self", "url"),
    TAGS("tags", "skills", "role/keywords", "skills"),
    EQUITY("equity", "shares", "pay/stake", "incentiveCompensation"),
    SUMMARY("summary", "about", "role/description", "description"),
    PERKS("perks", "benefits", "role/benefits", "jobBenefits");

    private final String original;
    private final String renamed;
    private final String nested;
    private final String schemaOrg;

    Field(String original, String renamed, String nested, String schemaOrg) {
      this.original = original;
      this.renamed = renamed;
      this.nested = nested;
      this.schemaOrg = schemaOrg;
    }

    private @Nullable Object of(Job job, boolean detail) {
      return switch (this) {
        case TITLE -> job.title();
        case COMPANY -> job.company();
        case LOCATION -> job.location();
        case SALARY -> job.salary();
        case POSTED -> job.posted().toString();
        case LINK -> job.path();
        case TAGS -> job.tags();
        case EQUITY -> job.equity();
        case SUMMARY -> detail ? job.summary() : null;
        case PERKS -> detail ? job.perks() : null;
      };
    }
  }

  static final JsonShape ORIGINAL = of(field -> field.original);
  static final JsonShape JOB_POSTING = of(field -> field.schemaOrg);

  private static final List<Field> ALWAYS_THERE =
      List.copyOf(EnumSet.range(Field.TITLE, Field.TAGS));

  private static JsonShape of(Function<Field, String> path) {
    return new JsonShape(Maps.toMap(List.of(Field.values()), path::apply));
  }

  JsonShape renamed(Dice dice) {
    return moved(dice, field -> field.renamed);
  }

  JsonShape nested(Dice dice) {
    return moved(dice, field -> field.nested);
  }

  private JsonShape moved(Dice dice, Function<Field, String> path) {
    Map<Field, String> moved = new EnumMap<>(paths);
    dice.some(ALWAYS_THERE, 4).forEach(field -> moved.put(field, path.apply(field)));
    return new JsonShape(moved);
  }

  JsonShape without(Field field) {
    return new JsonShape(Maps.filterKeys(paths, other -> other != field));
  }

  ObjectNode write(Job job, boolean detail) {
    ObjectNode record = JsonNodeFactory.instance.objectNode().put("id", job.id());
    paths.forEach((field, path) -> {
      Object value = field.of(job, detail);
      if (value != null) {
        JsonPointer pointer = JsonPointer.compile("/" + path);
        record
            .withObject(pointer.head())
            .set(pointer.last().getMatchingProperty(), Templates.json(value));
      }
    });
    return record;
  }
}
