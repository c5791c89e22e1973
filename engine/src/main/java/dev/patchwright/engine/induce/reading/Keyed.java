package dev.patchwright.engine.induce.reading;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.induce.convert.StripTags;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What lies at a path of keys in JSON, through any arrays on the way. JSON-LD lets every property
 * be one value or several, and a site uses both from page to page.
 *
 * @param decoded whether tags and entities are taken out of the texts
 */
public record Keyed(Root root, List<String> keys, boolean decoded, boolean many) implements Source {
  /** A JSON value of the page. */
  public interface Root {
    JsonNode read(Scope scope);

    /** A name under which the written parser holds it. */
    String js(Script script);
  }

  /** Keys that a bare string stands for, as in {@code "author": "Ann"}. */
  public static final Set<String> IMPLIED = Set.of("name", "text", "url");

  private static final Regex MARKUP = new Regex("<\\/?[a-z]|&#?\\w+;");
  private static final Helper VALUES =
      Helper.of(
          "valuesAt",
          """
          /** Follows keys through lists and sections. A bare string is a thing's name, text or url. */
          function valuesAt(data, key, ...rest) {
            if (Array.isArray(data)) return data.flatMap((item) => valuesAt(item, key, ...rest));
            if (data?.itemListElement) return valuesAt(data.itemListElement, key, ...rest);
            if (data instanceof Object) return key ? valuesAt(data[key], ...rest) : [];
            const value = String(data ?? '').trim();
            return value && [undefined, 'name', 'text', 'url'].includes(key) ? [value] : [];
          }
          """);
  private static final Helper TEXTS =
      Helper.of(
          "textsAt",
          """
          function textsAt($, data, ...keys) {
            return valuesAt(data, ...keys)
              .map((value) => (%s.test(value) ? $('<div>').html(value).text() : value))
              .map((value) => value.replace(/\\s+/g, ' ').trim())
              .filter(Boolean);
          }
          """
              .formatted(MARKUP.js()),
          VALUES);
  private static final Helper VALUE =
      Helper.of(
          "valueAt",
          """
          function valueAt(data, ...keys) {
            return valuesAt(data, ...keys)[0] ?? '';
          }
          """,
          VALUES);
  private static final Helper TEXT =
      Helper.of(
          "textAt",
          """
          function textAt($, data, ...keys) {
            return textsAt($, data, ...keys)[0] ?? '';
          }
          """,
          TEXTS);

  public static List<String> valuesAt(JsonNode data, List<String> keys) {
    if (data.isArray()) {
      return data.valueStream().flatMap(item -> valuesAt(item, keys).stream()).toList();
    }
    if (data.path("itemListElement").isContainerNode()) {
      return valuesAt(data.path("itemListElement"), keys);
    }
    if (data.isObject()) {
      return keys.isEmpty()
          ? List.of()
          : valuesAt(data.path(keys.getFirst()), keys.subList(1, keys.size()));
    }
    String value = keys.isEmpty() || IMPLIED.contains(keys.getFirst()) ? Data.text(data) : "";
    return value.isEmpty() ? List.of() : List.of(value);
  }

  @Override
  public List<String> read(Scope scope) {
    List<String> values =
        valuesAt(root.read(scope), keys).stream()
            .map(value -> decoded ? decode(value, scope.page()) : value)
            .filter(value -> !value.isEmpty())
            .toList();
    return many ? values : List.of(values.isEmpty() ? "" : values.getFirst());
  }

  private static String decode(String value, Page page) {
    return MARKUP.matcher(value).find() ? new StripTags().apply(value, page) : Js.clean(value);
  }

  @Override
  public String js(Script script, String scope) {
    String path =
        Stream.concat(Stream.of(root.js(script)), keys.stream().map(Js::string))
            .collect(joining(", "));
    return decoded
        ? script.call(many ? TEXTS : TEXT, "$", path)
        : script.call(many ? VALUES : VALUE, path);
  }

  @Override
  public boolean skipsBlanks() {
    return true;
  }

  @Override
  public double cost() {
    return 0.4 + 0.2 * keys.size();
  }
}
