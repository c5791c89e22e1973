package dev.patchwright.engine.locate;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.google.common.base.CharMatcher;
import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.locate.EmbeddedJson.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the JSON documents in a page. */
public final class JsonFinder {
  private static final ObjectReader STRICT = Json.MAPPER.reader();
  private static final ObjectReader LENIENT =
      STRICT.withFeatures(
          JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
          JsonReadFeature.ALLOW_SINGLE_QUOTES,
          JsonReadFeature.ALLOW_TRAILING_COMMA,
          JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
          JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
          JsonReadFeature.ALLOW_JAVA_COMMENTS);

  private static final Pattern LITERAL_START =
      Pattern.compile(
          "[=(:,]\\s{0,40}(?=(?:\\[\\s{0,200})?\\{\\s{0,200}(?:[\"']|\\w{1,60}\\s?:\\s?[\"'\\[{\\d]))"
              + "|[=(:]\\s{0,40}(?=\\[\\s{0,200}\\[\\s{0,200}[\"'\\d])"
              + "|JSON\\.parse\\(\\s{0,40}(?=[\"'][\\[{])");
  private static final CharMatcher NAME =
      CharMatcher.forPredicate(Character::isJavaIdentifierPart).or(CharMatcher.anyOf(".[]'\""));

  /** Shorter literals are the options of some script, and not the page's data. */
  private static final int SHORTEST_LITERAL = 24;

  /** What was read up to {@code end}; null where it was no JSON. */
  private record Parsed(@Nullable JsonNode node, int end, boolean strict) {}

  private final List<EmbeddedJson> found = new ArrayList<>();

  private JsonFinder() {}

  static List<EmbeddedJson> find(Page page, Document document, List<Element> elements) {
    JsonFinder finder = new JsonFinder();
    if (opensJson(document.body().wholeOwnText())
        && finder.addWhole(
            document.body(), Kind.DOCUMENT, "", page.body().utf8().replace('\uFEFF', ' '))) {
      return List.copyOf(finder.found);
    }
    for (Element element : elements) {
      if (element.attributesSize() > 0) {
        element
            .attributes()
            .forEach(attribute ->
                finder.addWhole(element, Kind.ATTRIBUTE, attribute.getKey(), attribute.getValue()));
      }
      if (element.nameIs("script") && !finder.addWhole(element, Kind.SCRIPT, "", element.data())) {
        finder.addLiterals(element);
      }
    }
    return List.copyOf(finder.found);
  }

  public static boolean opensJson(String text) {
    int first = 0;
    while (first < text.length() && Texts.isSpace(text.charAt(first))) {
      first++;
    }
    return first < text.length() && (text.charAt(first) == '{' || text.charAt(first) == '[');
  }

  private boolean addWhole(Element element, Kind kind, String name, String text) {
    if (!opensJson(text)) {
      return false;
    }
    Parsed parsed = parse(text.toCharArray(), 0);
    JsonNode node = parsed.node();
    if (node == null || !text.substring(parsed.end()).replace(';', ' ').isBlank()) {
      return false;
    }
    boolean strict = parsed.strict() && text.indexOf(';', parsed.end()) < 0;
    return found.add(
        new EmbeddedJson(element, kind, name, 0, parsed.end(), strict, node, nextOrder()));
  }

  private void addLiterals(Element script) {
    String code = script.data();
    char[] characters = code.toCharArray();
    Matcher opening = LITERAL_START.matcher(code);
    int from = 0;
    while (from < code.length() && opening.find(from)) {
      Parsed parsed = parse(characters, opening.end());
      Kind kind = Kind.LITERAL;
      int end = parsed.end();
      JsonNode quoted = parsed.node();
      if (quoted != null && quoted.isTextual()) {
        kind = Kind.QUOTED;
        parsed = parse(quoted.textValue().toCharArray(), 0);
      }
      JsonNode node = parsed.node();
      if (node != null && end - opening.end() >= SHORTEST_LITERAL) {
        found.add(
            new EmbeddedJson(
                script,
                kind,
                nameBefore(code, opening.start()),
                opening.end(),
                end,
                parsed.strict(),
                node,
                nextOrder()));
      }
      from = Math.max(opening.end(), end - 1);
    }
  }

  private int nextOrder() {
    return found.isEmpty() ? 1 : found.getLast().root().lastOrder() + 1;
  }

  private static String nameBefore(String code, int position) {
    String lead =
        CharMatcher.anyOf("= \t\r\n")
            .trimTrailingFrom(code.substring(Math.max(0, position - 120), position));
    return lead.substring(NAME.negate().lastIndexIn(lead) + 1);
  }

  private static Parsed parse(char[] text, int start) {
    Parsed strict = parse(STRICT, text, start, true);
    return strict.node() != null ? strict : parse(LENIENT, text, start, false);
  }

  private static Parsed parse(ObjectReader reader, char[] text, int start, boolean strict) {
    try (JsonParser parser = reader.createParser(text, start, text.length - start)) {
      JsonNode node = reader.readTree(parser);
      return new Parsed(node, start + (int) parser.currentLocation().getCharOffset(), strict);
    } catch (JsonProcessingException e) {
      JsonLocation stop = e.getLocation();
      return new Parsed(null, start + (stop == null ? 0 : (int) stop.getCharOffset()), strict);
    } catch (IOException | NumberFormatException e) {
      return new Parsed(null, start, strict);
    }
  }
}
