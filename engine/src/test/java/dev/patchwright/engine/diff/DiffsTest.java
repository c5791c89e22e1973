package dev.patchwright.engine.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.sandbox.Parser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DiffsTest {
  @Test
  void showsOneChangedLineWithItsContext() {
    assertThat(Diffs.unified(new Parser("a\nb\nc\n"), new Parser("a\nB\nc\n")))
        .isEqualTo("--- a/parser.js\n+++ b/parser.js\n@@ -1,3 +1,3 @@\n a\n-b\n+B\n c\n");
  }

  @Test
  void isEmptyWhereNothingChanged() {
    assertThat(Diffs.unified(new Parser("a\n"), new Parser("a\n"))).isEmpty();
  }

  static Stream<Arguments> changes() {
    String filler = "x\ny\nz\n".repeat(5);
    return Stream.of(
        Arguments.of("a\r\nb\r\nc\r\n", "a\r\nB\r\nc\r\n"),
        Arguments.of("a\r\nb\r\n", "a\nb\n"),
        Arguments.of("a\nb", "A\nb"),
        Arguments.of("a\nb", "a\nb\n"),
        Arguments.of("a\nb\n", "a\nB"),
        Arguments.of("a\nb", "a\nb\nc"),
        Arguments.of("", "é\n"),
        Arguments.of("a\n" + filler + "b\n", "new\nlines\na\n" + filler));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void gitAppliesTheDiff(String before, String after, @TempDir Path folder) throws Exception {
    Path parser = Files.writeString(folder.resolve("parser.js"), before);
    Files.writeString(
        folder.resolve("fix.diff"), Diffs.unified(new Parser(before), new Parser(after)));

    Process git =
        new ProcessBuilder(
                "git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn", "fix.diff")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(git.inputReader().readAllAsString()).isEmpty();
    assertThat(git.waitFor()).isZero();
    assertThat(Files.readString(parser)).isEqualTo(after);
  }
}
