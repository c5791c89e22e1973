package dev.patchwright.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import dev.patchwright.core.Json;
import dev.patchwright.store.backup.Export;
import dev.patchwright.store.backup.Import;
import dev.patchwright.store.database.Format;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.rules.Rollback;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the committed store and backup of every format there has been. */
class FormatsTest {
  private static final InstantSource CLOCK =
      InstantSource.fixed(Samples.START.plus(Duration.ofDays(1)));

  @TempDir Path folder;

  static IntStream formats() {
    return IntStream.rangeClosed(1, Format.CURRENT);
  }

  private StoreSettings copyOf(int format) throws IOException, URISyntaxException {
    Path sample = Path.of(getClass().getResource("/formats/" + format).toURI());
    Path copy = folder.resolve("sample");
    try (Stream<Path> files = Files.walk(sample)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(sample.relativize(file)));
      }
    }
    return StoreSettings.from(Map.of(), copy);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void itsWaitingRepairShipsAndRollsBack(int format) throws IOException, URISyntaxException {
    try (Store store = copyOf(format).open(CLOCK)) {
      Lifetime.approve(store, store.source(Samples.NAME).openRepair());
      assertThat(store.blobs().get(store.source(Samples.NAME).live().parser()).utf8())
          .isEqualTo("v3");

      store.run(change -> Rollback.byOperator(change, store.blobs(), Samples.NAME, "tester"));
      assertThat(store.blobs().get(store.source(Samples.NAME).live().parser()).utf8())
          .isEqualTo("v2");
      assertThat(Export.to(folder.resolve("again.tar.gz"), store).missing()).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void itsBackupGivesTheSameStore(int format) throws IOException, URISyntaxException {
    StoreSettings target = StoreSettings.from(Map.of(), folder.resolve("imported"));
    try (Store sample = copyOf(format).open(CLOCK)) {
      Import.from(folder.resolve("sample/backup.tar.gz"), () -> target.openAsItIs(CLOCK));
      try (Store imported = target.open(CLOCK)) {
        assertThat(Lifetime.documents(imported)).isEqualTo(Lifetime.documents(sample));
      }
    }
  }

  /** Unknown properties are skipped in reading, so a renamed field would be lost without a word. */
  @ParameterizedTest
  @MethodSource("formats")
  void nothingThatItStoredIsLostInReading(int format)
      throws IOException, URISyntaxException, SQLException {
    StoreSettings settings = copyOf(format);
    Map<String, Table<?>> tables = Maps.uniqueIndex(Tables.all(), Table::name);
    try (Store store = settings.open(CLOCK);
        Connection connection = DriverManager.getConnection("jdbc:sqlite:" + settings.documents());
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT kind, id, body FROM documents")) {
      while (rows.next()) {
        assertThat(tables).containsKey(rows.getString(1));
        Object read = store.find(tables.get(rows.getString(1)), rows.getString(2)).orElseThrow();
        assertThat(leaves(rows.getString(1), Json.read(Json.write(read), JsonNode.class)))
            .containsAll(
                leaves(rows.getString(1), Json.read(rows.getString(3), JsonNode.class)).toList());
      }
    }
  }

  private static Stream<String> leaves(String path, JsonNode node) {
    if (node.isArray()) {
      return node.valueStream().flatMap(item -> leaves(path + "[]", item));
    }
    return node.isObject()
        ? node.propertyStream()
            .flatMap(field -> leaves(path + "." + field.getKey(), field.getValue()))
        : Stream.of(path + "=" + node);
  }
}
