package dev.patchwright.engine.induce.reading;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.patchwright.core.Json;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import dev.patchwright.engine.select.ClassNames;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Writes the JavaScript that gets a page's embedded JSON. */
public final class Embedded {
  private static final Helper JSON_IN =
      Helper.of(
          "jsonIn",
          """
          /** The JSON in each of the scripts. One that is malformed does not spoil the rest. */
          function jsonIn($, scripts) {
            return $(scripts).toArray().flatMap((script) => {
              try {
                return [JSON.parse($(script).text().replace(/[\\n\\r\\t]/g, ' '))];
              } catch {
                return [];
              }
            });
          }
          """);
  private static final Helper LITERAL_AFTER =
      Helper.of(
          "literalAfter",
          """
          /** The source of the object, array or string that follows the marker in a script. */
          function literalAfter($, marker) {
            const code = $('script').text().split(marker)[1] ?? '';
            const tokens = /"(?:[^"\\\\]|\\\\.)*"|'(?:[^'\\\\]|\\\\.)*'|[[\\]{}]/g;
            let depth = 0;
            for (const { 0: token, index } of code.matchAll(tokens)) {
              if (token === '{' || token === '[') depth++;
              if (token === '}' || token === ']') depth--;
              if (depth === 0) return code.slice(0, index + token.length);
            }
            throw new Error(`No script has data after ${marker}`);
          }
          """);
  private static final Helper PARSE_LITERAL =
      Helper.of(
          "parseLiteral",
          """
          /** JSON.parse, but it also takes bare keys, single quotes and trailing commas. */
          function parseLiteral(source) {
            const loose = /"(?:[^"\\\\]|\\\\.)*"|'((?:[^'\\\\]|\\\\.)*)'|(\\w+)(?=\\s*:)|,(?=\\s*[\\]}])/g;
            const requote = (part) => ({ '"': '\\\\"', "\\\\'": "'" })[part] ?? part;
            const strict = source.replace(loose, (token, quoted, key) => {
              if (quoted !== undefined) return `"${quoted.replace(/\\\\.|"/g, requote)}"`;
              return key ? `"${key}"` : token.replace(/^,$/, '');
            });
            return JSON.parse(strict.replace(/[\\n\\r\\t]/g, ' '));
          }
          """);

  private Embedded() {}

  /**
   * An expression for the one document.
   *
   * @param landmark a key in it, by which its script can be told from others of its type
   */
  public static String one(Scope page, EmbeddedJson json, String landmark, Script script) {
    return switch (json.kind()) {
      case DOCUMENT -> "JSON.parse($.root().text())";
      case SCRIPT ->
          parse(
              json,
              "$(%s).first().text()".formatted(Js.string(selector(page, json, landmark))),
              script);
      case ATTRIBUTE ->
          parse(
              json,
              "$(%s).attr(%s)"
                  .formatted(Js.string(selector(page, json, landmark)), Js.string(json.name())),
              script);
      case LITERAL -> parse(json, script.call(LITERAL_AFTER, "$", marker(json)), script);
      case QUOTED ->
          "JSON.parse(%s)"
              .formatted(script.call(PARSE_LITERAL, script.call(LITERAL_AFTER, "$", marker(json))));
    };
  }

  /**
   * An expression for the array of all documents that are embedded as this script or attribute is.
   */
  public static String each(EmbeddedJson json, Script script) {
    if (json.kind() == EmbeddedJson.Kind.ATTRIBUTE) {
      return "$(%s).toArray().map((node) => %s)"
          .formatted(
              Js.string(ofItsKind(json)),
              parse(json, "$(node).attr(" + Js.string(json.name()) + ")", script));
    }
    return script.call(JSON_IN, "$", Js.string(ofItsKind(json)));
  }

  /** The same for all documents that {@link #each} gives together. */
  public static String ofItsKind(EmbeddedJson json) {
    String type = json.element().attr("type");
    return json.kind() == EmbeddedJson.Kind.ATTRIBUTE
        ? "[" + Css.identifier(json.name()) + "]"
        : "script" + (type.isEmpty() ? "" : "[type=" + Css.string(type) + "]");
  }

  /** {@code JSON.parse}, but a missing node where that would throw. */
  static JsonNode parse(String json) {
    try {
      return Json.MAPPER
          .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(Js.trim(json));
    } catch (JsonProcessingException | NumberFormatException _) {
      return MissingNode.getInstance();
    }
  }

  private static String parse(EmbeddedJson json, String source, Script script) {
    return json.strict() ? "JSON.parse(" + source + ")" : script.call(PARSE_LITERAL, source);
  }

  private static String selector(Scope page, EmbeddedJson json, String landmark) {
    Element element = json.element();
    String kind = ofItsKind(json);
    boolean named =
        !element.id().isEmpty()
            && (element.id().startsWith("__") || !ClassNames.isGenerated(element.id()));
    String marked =
        json.kind() == EmbeddedJson.Kind.SCRIPT
            ? kind + ":contains(" + Css.string(landmark) + ")"
            : "[" + Css.identifier(json.name()) + "*=" + Css.string(landmark) + "]";
    return Stream.of(
            named ? "#" + Css.identifier(element.id()) : "", landmark.isEmpty() ? "" : marked, kind)
        .filter(css -> !css.isEmpty() && page.everywhere(css).indexOf(element) == 0)
        .findFirst()
        .orElseGet(() -> kind + ":eq(" + page.everywhere(kind).indexOf(element) + ")");
  }

  /** What the code says just before the data: its name, and the sign that assigns or passes it. */
  private static String marker(EmbeddedJson json) {
    String name = Regex.quote(json.name());
    return new Regex(
            json.kind() == EmbeddedJson.Kind.QUOTED
                ? name + "[\\s=]*JSON\\.parse\\(\\s*"
                : name + "\\s*[=(:,]\\s*(?=[\\[{])")
        .js();
  }
}
