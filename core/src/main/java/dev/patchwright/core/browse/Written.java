package dev.patchwright.core.browse;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Choices;
import dev.patchwright.core.Counts;
import dev.patchwright.core.Flags;
import dev.patchwright.core.Refusal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An object as a person wrote it. It notes the keys that are read, and refuses the others. */
final class Written {
  private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,9})\\s*(B|KB|MB)?");

  private final JsonNode node;
  private final Set<String> known = new LinkedHashSet<>();

  Written(JsonNode node) {
    this.node = node;
  }

  JsonNode get(String key) {
    known.add(key);
    return node.path(key);
  }

  @Nullable String text(String key) {
    return get(key).isMissingNode() ? null : required(key);
  }

  String required(String key) {
    JsonNode value = get(key);
    if (value.isNull() || !value.isValueNode()) {
      throw Refusal.badInput(
          "\"%s\" needs a text. Put it in quotes: YAML takes # for a comment and [ for a list."
              .formatted(key));
    }
    return value.asText();
  }

  boolean flag(String key) {
    return Flags.parse('"' + key + '"', requireNonNullElse(text(key), "false"));
  }

  <T> T choice(String key, T usual, T[] choices) {
    String text = text(key);
    return text == null ? usual : Choices.pick(key, text, List.of(choices));
  }

  int count(String key, int usual, int most) {
    String text = text(key);
    return text == null ? usual : Counts.parse('"' + key + '"', text, most);
  }

  int size(String key, int usual, int most) {
    Matcher size = SIZE.matcher(requireNonNullElse(text(key), String.valueOf(usual)));
    if (size.matches()) {
      String unit = requireNonNullElse(size.group(2), "B").toUpperCase(Locale.ROOT);
      long bytes = Long.parseLong(size.group(1)) << (10 * List.of("B", "KB", "MB").indexOf(unit));
      if (bytes <= most) {
        return (int) bytes;
      }
    }
    throw Refusal.badInput(
        "\"%s\" must be a size such as 500, 20KB or 5MB, up to %dMB.".formatted(key, most >> 20));
  }

  void refuseOtherKeys() {
    for (Map.Entry<String, JsonNode> entry : node.properties()) {
      if (!known.contains(entry.getKey())) {
        throw Refusal.badInput(
            "\"%s\" means nothing here. %s"
                .formatted(entry.getKey(), Choices.hint(entry.getKey(), known)));
      }
    }
  }
}
