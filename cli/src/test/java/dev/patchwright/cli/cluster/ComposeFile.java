package dev.patchwright.cli.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** The project's docker-compose.yml. */
final class ComposeFile {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+):([-?])([^}]*)}");

  static final JsonNode ROOT = yaml("docker-compose.yml");

  private ComposeFile() {}

  static JsonNode yaml(String path) {
    try {
      Load load = new Load(LoadSettings.builder().setSchema(new CoreSchema()).build());
      return Json.MAPPER.valueToTree(load.loadFromString(Files.readString(Path.of("..", path))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static JsonNode service(String name) {
    return ROOT.required("services").required(name);
  }

  static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }

  /** As Compose fills it in, where the user's .env file holds {@code given}. */
  static Map<String, String> environment(String service, Map<String, String> given) {
    return service(service)
        .path("environment")
        .propertyStream()
        .collect(toMap(Map.Entry::getKey, variable -> fill(variable.getValue().asText(), given)));
  }

  private static String fill(String value, Map<String, String> given) {
    return VARIABLE
        .matcher(value)
        .replaceAll(use ->
            Matcher.quoteReplacement(
                use.group(2).equals("-")
                    ? given.getOrDefault(use.group(1), use.group(3))
                    : requireNonNull(given.get(use.group(1)), use.group(1))));
  }
}
