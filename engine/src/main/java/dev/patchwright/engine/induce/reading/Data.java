package dev.patchwright.engine.induce.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.Optional;

/**
 * A value in an item of JSON.
 *
 * @param each where {@code path} leads to an array: the way on from each of its items
 */
public record Data(JsonPath path, Optional<JsonPath> each) implements Source {
  private static final Helper AS_TEXT =
      Helper.of(
          "asText",
          """
          function asText(value) {
            return String(value ?? '').trim();
          }
          """);

  public static Data at(JsonPath path) {
    return new Data(path, Optional.empty());
  }

  public static String text(JsonNode value) {
    return value.isContainerNode()
        ? ""
        : value.isTextual() ? Js.trim(value.textValue()) : Value.fromJson(value).plain();
  }

  @Override
  public List<String> read(Scope scope) {
    JsonNode value = path.from(scope.json());
    return each.map(inner -> value.valueStream().map(inner::from).map(Data::text).toList())
        .orElseGet(() -> List.of(text(value)));
  }

  @Override
  public String js(Script script, String scope) {
    return each.map(inner ->
            "(%s ?? []).map((each) => %s)"
                .formatted(path.js(scope), script.call(AS_TEXT, inner.js("each"))))
        .orElseGet(() -> script.call(AS_TEXT, path.js(scope)));
  }

  @Override
  public boolean many() {
    return each.isPresent();
  }

  @Override
  public double cost() {
    return 0.8 + path.cost() + each.map(JsonPath::cost).orElse(0.0);
  }
}
