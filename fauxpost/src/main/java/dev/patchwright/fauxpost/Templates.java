package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Turns the module's resources and values into text. */
final class Templates {
  private static final MustacheFactory MUSTACHE =
      new DefaultMustacheFactory("dev/patchwright/fauxpost/templates");
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Templates() {}

  static String render(String template, Object view) {
    return MUSTACHE.compile(template + ".mustache").execute(new StringWriter(), view).toString();
  }

  static String resource(String path) {
    try {
      return Resources.toString(Resources.getResource(Templates.class, path), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static JsonNode json(Object value) {
    return MAPPER.valueToTree(value);
  }
}
