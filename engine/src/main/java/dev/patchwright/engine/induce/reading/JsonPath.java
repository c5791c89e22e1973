package dev.patchwright.engine.induce.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.engine.script.Js;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keys from one JSON value to another. In an array the key is an index, from 0. */
public record JsonPath(List<String> keys) {
  public static final JsonPath HERE = new JsonPath(List.of());

  private static final Pattern INDEX = Pattern.compile("0|[1-9]\\d{0,8}");

  public JsonPath {
    keys = List.copyOf(keys);
  }

  public JsonPath then(String key) {
    return new JsonPath(Stream.concat(keys.stream(), Stream.of(key)).toList());
  }

  public JsonNode from(JsonNode start) {
    JsonNode node = start;
    for (String key : keys) {
      node = node.isArray() && isIndex(key) ? node.path(Integer.parseInt(key)) : node.path(key);
    }
    return node;
  }

  /** Gives {@code undefined} where a step is missing; only the start has to be there. */
  public String js(String start) {
    StringBuilder path = new StringBuilder(start);
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      path.append(isIndex(key) ? (i > 0 ? "?.[" : "[") + key + "]" : Js.member(key, i > 0));
    }
    return path.toString();
  }

  public double cost() {
    return keys.stream().mapToDouble(key -> isIndex(key) ? 1.5 : 0.2).sum();
  }

  public boolean hasIndex() {
    return keys.stream().anyMatch(JsonPath::isIndex);
  }

  private static boolean isIndex(String key) {
    return INDEX.matcher(key).matches();
  }
}
