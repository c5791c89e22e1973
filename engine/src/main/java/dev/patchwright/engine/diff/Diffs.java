package dev.patchwright.engine.diff;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.patchwright.core.sandbox.Parser;
import java.util.ArrayList;
import java.util.List;

/** Changes to a parser, in the form that people read and {@code git apply} takes. */
public final class Diffs {
  private static final int CONTEXT_LINES = 3;
  private static final String NO_FINAL_NEWLINE = "\n\\ No newline at end of file";

  private Diffs() {}

  /** Empty where the two parsers are the same. */
  public static String unified(Parser before, Parser after) {
    List<String> old = lines(before);
    return UnifiedDiffUtils.generateUnifiedDiff(
            "a/parser.js", "b/parser.js", old, DiffUtils.diff(old, lines(after)), CONTEXT_LINES)
        .stream()
        .map(line -> line + "\n")
        .collect(joining());
  }

  /**
   * Lines as git sees them: a carriage return is part of its line, and a last line without a
   * newline differs from the same line with one.
   */
  private static List<String> lines(Parser parser) {
    List<String> lines = new ArrayList<>(List.of(parser.source().split("\n", -1)));
    String unfinished = lines.removeLast();
    if (!unfinished.isEmpty()) {
      lines.add(unfinished + NO_FINAL_NEWLINE);
    }
    return lines;
  }
}
