package dev.patchwright.engine.induce.list;

import static dev.patchwright.engine.induce.list.Fairs.assertLearns;
import static dev.patchwright.engine.induce.list.Fairs.each;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class LearnedParsersTest {
  /** Quotes, slashes and brackets in names and labels must come through as text in the script. */
  @Property(tries = 20, seed = "7", shrinking = ShrinkingMode.OFF)
  void anyTemplateIsLearnedFromThreeRows(
      @ForAll("templates") String template,
      @ForAll("awkward") String label,
      @ForAll("awkward") String field) {
    List<Row> rows =
        IntStream.range(0, 6)
            .mapToObj(i ->
                new Row(Map.of("name", Value.of("Fair " + "ABCDEF".charAt(i) + "x")))
                    .with("town", Value.of("Town" + "uvwxyz".charAt(i))))
            .toList();
    String html = "<h1>Fairs</h1><main>" + each(rows, template.replace("LABEL", label)) + "</main>";
    String renamed = "town" + field;

    assertLearns(
        html,
        3,
        rows.stream()
            .map(row -> row.only(List.of("name")).with(renamed, row.get("town")))
            .toList());
  }

  @Provide
  Arbitrary<String> templates() {
    return Arbitraries.of(
        "<div><b>{name}</b> LABEL: {town}</div>",
        "<article><h2>{name}</h2><dl><dt>LABEL:</dt><dd>{town}</dd></dl></article>",
        "<h3 class='md:w-1/2'>{name}</h3><p>LABEL: {town} (UK)</p>",
        "<table><tr><td>{name}<td>LABEL<br>{town}</table>");
  }

  @Provide
  Arbitrary<String> awkward() {
    return Arbitraries.strings().withChars("ab'\"\\/()[]$`*é").ofMinLength(1).ofMaxLength(6);
  }
}
