package dev.patchwright.store.firestore;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.firestore.v1.StructuredQuery;
import dev.patchwright.core.Json;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The emulator answers any query, so the definitions are held against the queries that we send. */
class IndexesTest {
  private static JsonNode definitions;

  @BeforeAll
  static void read() throws IOException {
    Path file = Path.of("deploy/firestore.indexes.json");
    definitions =
        Json.MAPPER.readTree((Files.exists(file) ? file : Path.of("..").resolve(file)).toFile());
  }

  static Stream<Query<?>> shapes() {
    return Stream.of(Tables.CHECKS.all())
        .flatMap(query -> Stream.of(query, query.of("s")))
        .flatMap(query -> Stream.of(query, query.tagged("t")))
        .flatMap(query -> Stream.of(query.first(1), query.last(1)));
  }

  @Test
  void aQueryHasNoOtherPartsThanThoseTriedHere() {
    assertThat(Query.class.getRecordComponents())
        .extracting(part -> part.getName())
        .containsExactly("table", "source", "tag", "after", "before", "descending", "limit");
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void everyQueryHasItsIndex(Query<?> query) {
    StructuredQuery sent;
    try (Client client = new Client(Emulator.shared().freshAddress())) {
      sent = new Layout(client).translate(query).toProto().getStructuredQuery();
    }
    List<String> fields = new ArrayList<>();
    sent.getWhere().getCompositeFilter().getFiltersList().stream()
        .map(StructuredQuery.Filter::getFieldFilter)
        .filter(filter -> filter.getOp() == StructuredQuery.FieldFilter.Operator.EQUAL)
        .forEach(filter -> fields.add(filter.getField().getFieldPath() + " ASCENDING"));
    sent.getOrderByList().stream()
        .filter(order -> !order.getField().getFieldPath().equals("__name__"))
        .forEach(order -> fields.add(order.getField().getFieldPath() + " " + order.getDirection()));

    assertThat(indexesOf(sent.getFrom(0).getCollectionId())).contains(fields);
  }

  @ParameterizedTest
  @ValueSource(strings = {Layout.COLLECTION, FirestoreBlobs.HEADS, FirestoreBlobs.SLICES})
  void nothingElseIsIndexed(String collection) {
    assertThat(of("fieldOverrides", collection))
        .anyMatch(it -> it.path("fieldPath").asText().equals("*") && it.get("indexes").isEmpty());
    assertThat(indexesOf(collection).toString()).doesNotContain(Layout.BODY, FirestoreBlobs.BYTES);
  }

  private static List<List<String>> indexesOf(String collection) {
    Stream<List<String>> composite =
        of("indexes", collection)
            .map(index -> index.get("fields").valueStream().map(it -> name(it, it)).toList());
    Stream<List<String>> single =
        of("fieldOverrides", collection)
            .flatMap(
                field -> field.get("indexes").valueStream().map(it -> List.of(name(field, it))));
    return Stream.concat(composite, single).toList();
  }

  private static String name(JsonNode field, JsonNode order) {
    return field.get("fieldPath").asText() + " " + order.get("order").asText();
  }

  private static Stream<JsonNode> of(String section, String collection) {
    return definitions
        .get(section)
        .valueStream()
        .filter(it -> it.get("collectionGroup").asText().equals(collection));
  }
}
