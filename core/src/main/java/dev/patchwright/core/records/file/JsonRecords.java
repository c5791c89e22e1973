package dev.patchwright.core.records.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a run of JSON values, which covers an array, one object and JSON Lines alike. */
final class JsonRecords {
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder().maxTokenCount(2L * RecordReader.MOST_VALUES).build();

  /** Rows are often pasted from a JavaScript console, so its harmless liberties are allowed. */
  private static final ObjectReader READER =
      JsonMapper.builder(JsonFactory.builder().streamReadConstraints(LIMITS).build())
          .build()
          .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .withFeatures(
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES);

  private JsonRecords() {}

  static List<Row> read(String text) {
    List<Row> rows = new ArrayList<>();
    try (JsonParser parser = READER.createParser(text)) {
      while (parser.nextToken() != null) {
        recordsIn(READER.readTree(parser)).forEach(json -> rows.add(row(json, rows.size() + 1)));
      }
    } catch (JsonProcessingException e) {
      throw e.getOriginalMessage().startsWith("Token count")
          ? RecordReader.tooManyValues()
          : malformed(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  /** An API's reply wraps its records, as in <code>{"records": [...], "total": 12}</code>. */
  private static List<JsonNode> recordsIn(JsonNode json) {
    if (json.isArray()) {
      return json.valueStream().toList();
    }
    List<JsonNode> lists = json.valueStream().filter(value -> value.path(0).isObject()).toList();
    boolean wrapper = lists.size() == 1 && (json.size() == 1 || json.path("records").isArray());
    return wrapper ? recordsIn(lists.getFirst()) : List.of(json);
  }

  private static Row row(JsonNode json, int number) {
    if (!json.isObject()) {
      throw Refusal.badInput(
          "Record %d of the examples is not an object. Write each as {\"field\": \"value\"}."
              .formatted(number));
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    json.forEachEntry((name, value) -> {
      try {
        fields.put(name, Value.fromJson(value));
      } catch (IllegalArgumentException e) {
        throw Refusal.badInput(
            "Field \"%s\" of example %d can't be used: %s."
                .formatted(name, number, e.getMessage()));
      }
    });
    return new Row(fields);
  }

  private static Refusal malformed(JsonProcessingException e) {
    JsonLocation at = e.getLocation();
    String where =
        at == null ? "" : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
    // The rest of Jackson's message is about its own settings.
    String cause =
        e.getOriginalMessage()
            .replaceFirst(
                "(?s)( \\((start marker|for \\w+ starting)|: enable `| \\(\\d+, from `).*", "");
    return Refusal.badInput("The examples file is not valid JSON%s: %s.".formatted(where, cause));
  }
}
