package dev.patchwright.ui.display;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterators;
import dev.patchwright.core.sandbox.Parser;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SideBySideTest {
  @Test
  void marksOnlyTheWordsThatChanged() {
    SideBySide diff =
        SideBySide.of(
            new Parser("title: $('.job-title').text(),"), new Parser("title: $('.role').text(),"));

    SideBySide.Pair pair = (SideBySide.Pair) diff.entries().getFirst();
    assertThat(pair.before().pieces())
        .filteredOn(SideBySide.Piece::marked)
        .extracting(SideBySide.Piece::text)
        .containsExactly("job-title");
    assertThat(pair.after().pieces())
        .filteredOn(SideBySide.Piece::marked)
        .extracting(SideBySide.Piece::text)
        .containsExactly("role");
  }

  @Test
  void showsCharactersThatCouldDisguiseCode() {
    SideBySide diff =
        SideBySide.of(new Parser(""), new Parser("a" + Character.toString(0x202E) + "b"));

    assertThat(text(((SideBySide.Pair) diff.entries().getFirst()).after())).isEqualTo("a‹U+202E›b");
  }

  @Property(seed = "1", tries = 300)
  void hidesNoChange(@ForAll("code") List<String> before, @ForAll("code") List<String> after) {
    SideBySide diff =
        SideBySide.of(new Parser(String.join("\n", before)), new Parser(String.join("\n", after)));

    Iterator<String> old = before.iterator();
    List<String> rebuilt = new ArrayList<>();
    for (SideBySide.Entry entry : diff.entries()) {
      switch (entry) {
        case SideBySide.Fold(int lines) ->
            Iterators.limit(old, lines).forEachRemaining(rebuilt::add);
        case SideBySide.Pair(SideBySide.Line left, SideBySide.Line right, boolean changed) -> {
          if (left != null) {
            assertThat(text(left)).isEqualTo(old.next());
          }
          if (right != null) {
            rebuilt.add(text(right));
            assertThat(right.number()).isEqualTo(rebuilt.size());
          }
          assertThat(changed || text(left).equals(text(right))).isTrue();
        }
      }
    }
    assertThat(old.hasNext()).isFalse();
    assertThat(rebuilt).isEqualTo(after);
  }

  @Provide
  Arbitrary<List<String>> code() {
    return Arbitraries.of("}", "}", "}", "}", "  a = $('.x');", "  a = $('.y');")
        .list()
        .ofMaxSize(30);
  }

  private static String text(SideBySide.Line line) {
    return line.pieces().stream().map(SideBySide.Piece::text).collect(joining());
  }
}
