package dev.patchwright.engine.induce.reading;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.base.CharMatcher;
import dev.patchwright.core.Json;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The first JSON-LD item of a schema.org type, whichever script, array or graph holds it. */
public record LinkedData(String name) implements Keyed.Root {
  public static final String ARTICLE = "Article";

  private static final String SCRIPTS = "script[type=\"application/ld+json\"]";

  /** One site files its pages under several of these. */
  private static final String ARTICLES = "\\w*Article|\\w*BlogPosting";

  private static final Pattern PLAIN_TYPE = Pattern.compile("[A-Za-z]+");
  private static final Helper HELPER =
      Helper.of(
          "linkedData",
          """
          /** The page's first JSON-LD item of a schema.org type. */
          function linkedData($, type) {
            return $('%s')
              .toArray()
              .flatMap((script) => {
                try {
                  return JSON.parse($(script).text().replace(/[\\n\\r\\t]/g, ' ').trim());
                } catch {
                  return [];
                }
              })
              .flatMap((item) => item?.['@graph'] ?? item)
              .flatMap((item) => [item, item?.mainEntity])
              .find((item) => type.test(item?.['@type']));
          }
          """
              .formatted(SCRIPTS));

  /** Each type of the page with its item. */
  public static Map<LinkedData, JsonNode> itemsOf(Scope scope) {
    List<JsonNode> items = items(scope);
    Map<LinkedData, JsonNode> byType = new LinkedHashMap<>();
    items.stream()
        .flatMap(item -> flat(item.path("@type")))
        .map(type -> type.asText().substring(type.asText().lastIndexOf('/') + 1))
        .filter(PLAIN_TYPE.asMatchPredicate())
        .map(type -> new LinkedData(type.matches(ARTICLES) ? ARTICLE : type))
        .forEach(type -> byType.computeIfAbsent(type, _ -> type.firstOf(items)));
    // An item that is both a recipe and an article is read as the recipe.
    JsonNode article = byType.get(new LinkedData(ARTICLE));
    if (article != null && Collections.frequency(byType.values(), article) > 1) {
      byType.remove(new LinkedData(ARTICLE));
    }
    return byType;
  }

  @Override
  public JsonNode read(Scope scope) {
    return scope.remembered(this, () -> firstOf(items(scope)));
  }

  @Override
  public String js(Script script) {
    String variable = Character.toLowerCase(name.charAt(0)) + name.substring(1);
    // Some types, such as Class, are reserved words once they are in lower case.
    return script.constant(
        name.length() > 3 && !variable.matches("class|case|function|package|export|text|link")
            ? variable
            : "thing",
        script.call(HELPER, "$", type().js()));
  }

  private Regex type() {
    return new Regex(name.equals(ARTICLE) ? "Article|BlogPosting" : "\\b" + name + "\\b");
  }

  private JsonNode firstOf(List<JsonNode> items) {
    Regex type = type();
    return items.stream()
        .filter(
            item -> flat(item.path("@type")).anyMatch(each -> type.matcher(each.asText()).find()))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private static List<JsonNode> items(Scope scope) {
    return scope.remembered(SCRIPTS, () -> parseAll(scope)).valueStream().toList();
  }

  private static JsonNode parseAll(Scope scope) {
    return Json.MAPPER
        .createArrayNode()
        .addAll(
            scope.everywhere(SCRIPTS).stream()
                .flatMap(script ->
                    flat(
                        Embedded.parse(
                            CharMatcher.anyOf("\n\r\t").replaceFrom(Html.text(script), ' '))))
                .flatMap(
                    item -> item.hasNonNull("@graph") ? flat(item.path("@graph")) : Stream.of(item))
                .flatMap(item -> Stream.of(item, item.path("mainEntity")))
                .filter(JsonNode::isObject)
                .toList());
  }

  private static Stream<JsonNode> flat(JsonNode node) {
    return node.isArray() ? node.valueStream() : Stream.of(node);
  }
}
