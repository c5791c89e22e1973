package dev.patchwright.activities.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import com.google.common.base.Utf8;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.model.Purpose;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is sent to a model.
 *
 * @param schema the JSON Schema of the answer
 * @param image a PNG, in Base64
 */
record Prompt(String instructions, String material, JsonNode schema, @Nullable String image) {
  private static final String FOLDER = "dev/patchwright/activities/prompts";

  /** What a service adds around the messages. */
  private static final int FRAMING_TOKENS = 200;

  /** Reserved for a screenshot: a token for each 16 by 16 pixels of a browser window. */
  private static final int IMAGE_TOKENS = 4_000;

  private static final MustacheFactory TEMPLATES =
      new DefaultMustacheFactory(FOLDER) {
        @Override
        public void encode(String value, Writer writer) {
          new PrintWriter(writer).write(value);
        }
      };

  /**
   * Fills in the purpose's files. The mark that fences data is a digest of that data, so no page
   * can hold it and close its own fence.
   */
  static Prompt of(Purpose purpose, Record scope) {
    List<Object> scopes =
        List.of(scope, Map.of("mark", Blob.of(Json.write(scope)).hash().hex().substring(0, 12)));
    return new Prompt(
        render(purpose + "/instructions.md", scopes),
        render(purpose + "/material.md", scopes),
        Json.read(render(purpose + "/schema.json", scopes), JsonNode.class),
        null);
  }

  Prompt showing(Blob png) {
    return new Prompt(
        instructions, material, schema, Base64.getEncoder().encodeToString(png.toByteArray()));
  }

  /** Cutting text short can split a character, and UTF-8 drops such a half. */
  private static String render(String file, List<Object> scopes) {
    StringWriter text = new StringWriter();
    TEMPLATES.compile(file).execute(text, scopes.toArray());
    return Blob.of(text.toString()).utf8();
  }

  /** No token is shorter than a byte, so this holds for every tokeniser. */
  long mostTokens() {
    return (long) Utf8.encodedLength(instructions + material + schema)
        + FRAMING_TOKENS
        + (image == null ? 0 : IMAGE_TOKENS);
  }
}
