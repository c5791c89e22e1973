package dev.patchwright.engine.induce.single;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Durations;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Keyed;
import dev.patchwright.engine.induce.reading.LinkedData;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.select.Selector;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Readings are chosen by what they give in Java, so the JavaScript must give the same. */
class ReadingsAgreeTest {
  @Property(tries = 60, seed = "11")
  void onAnyJsonLd(@ForAll("json") String author) {
    Page page = Site.page(Site.linked("{'@type':'Recipe','author':" + author + "}"));
    LinkedData recipe = new LinkedData("Recipe");

    for (boolean decoded : List.of(true, false)) {
      assertAgrees(Reading.of(new Keyed(recipe, List.of("author", "name"), decoded, true)), page);
    }
  }

  @Property(tries = 60, seed = "12")
  void onAnyDuration(@ForAll("durations") String duration) {
    Source text = new Nodes(List.of(new Hop.Find(new Selector("p", 0))), Take.TEXT, true);
    Chain chain = Chain.of(new Durations.Minutes(), new Durations.Spelling("PT", "H", "M"));

    assertAgrees(new Reading(text, chain), Site.page("<p>" + duration));
  }

  @Provide
  Arbitrary<String> json() {
    Arbitrary<String> leaves =
        Arbitraries.of(
            "'Ann'",
            "' A &amp; B '",
            "'<b>x</b>  y'",
            "'1 < 2'",
            "''",
            "4.50",
            "true",
            "null",
            "{}");
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(
                inner.list().ofMaxSize(3).map(items -> "[" + String.join(",", items) + "]"),
                inner.map(value -> "{'name':" + value + "}"),
                inner.map(value -> "{'name':'Outer','itemListElement':[" + value + "]}")),
        0,
        3);
  }

  @Provide
  Arbitrary<String> durations() {
    return Arbitraries.of(
            "P", "T", "1", "30", "2.5", "D", "H", "M", "h", " hrs ", " min", " ", "days")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  private static void assertAgrees(Reading reading, Page page) {
    Field field = new Field("value", List.of(reading), Field.Type.TEXT);
    Scope scope = Scope.of(page, IndexedPage.of(page).document());

    assertThat(Site.read(RecordWriter.write(List.of(field)), page).get("value"))
        .isEqualTo(field.read(scope));
  }
}
