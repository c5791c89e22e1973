package dev.patchwright.engine.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VanishedFieldsTest {
  private static final String BEFORE =
      "<li><b>Ash</b> <i>Leeds</i><li><b>Birch</b> <i>York</i><li><b>Cedar</b> <i>Hull</i>";
  private static final List<Row> ROWS =
      List.of(row("Ash", "Leeds"), row("Birch", "York"), row("Cedar", "Hull"));

  private static Row row(String tree, String town) {
    return new Row(
        Map.of(
            "tree",
            Value.of(tree),
            "town",
            Value.of(town),
            "id",
            Value.of("computed" + town.hashCode())));
  }

  private static List<String> vanished(String after) {
    return VanishedFields.of(
        Breakage.of(
            new Parser("function parse() {}"),
            new Snapshot(page(BEFORE), ROWS),
            page(after),
            Key.parse("tree")));
  }

  private static Page page(String html) {
    return Page.of("https://example.com/", Instant.EPOCH, html);
  }

  @Test
  void namesAFieldThatLeftRecordsWhichAreStillThere() {
    assertThat(vanished("<p>Ash<p>Birch<p>Cedar")).containsExactly("town");
  }

  @Test
  void aFieldThatMovedHasNotVanished() {
    assertThat(vanished("<p title=Leeds>Ash<p title=York>Birch<p title=Hull>Cedar")).isEmpty();
  }

  @Test
  void aListThatTurnedOverSaysNothingOfItsFields() {
    assertThat(vanished("<p>Elm<p>Fir<p>Oak")).isEmpty();
  }
}
