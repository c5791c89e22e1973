package dev.patchwright.ui.display;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.DeltaType;
import com.google.common.collect.ImmutableList;
import dev.patchwright.core.sandbox.Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Old and new code next to each other, with the changed words marked and long unchanged runs
 * folded.
 */
public record SideBySide(List<Entry> entries, int removed, int added) {
  private static final int CONTEXT = 2;

  /** Comparing words takes quadratic time, and says little on lines longer than this. */
  private static final int LONGEST_COMPARED = 400;

  private static final Pattern WORD = Pattern.compile("[\\w-]+|\\s+|.", Pattern.DOTALL);

  /** These could make code read as something that it is not. */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cf}\\p{Cc}\\p{Zl}\\p{Zp}&&[^\\t]]");

  public sealed interface Entry {}

  public record Fold(int lines) implements Entry {}

  /** A side is null where the other has a line that it lacks. */
  public record Pair(@Nullable Line before, @Nullable Line after, boolean changed)
      implements Entry {}

  public record Line(int number, List<Piece> pieces) {}

  public record Piece(String text, boolean marked) {}

  public static SideBySide of(Parser before, Parser after) {
    List<String> old = before.source().lines().toList();
    List<AbstractDelta<String>> deltas =
        DiffUtils.diff(old, after.source().lines().toList(), true).getDeltas();
    List<Entry> entries = new ArrayList<>();
    int removed = 0;
    int added = 0;
    for (int i = 0; i < deltas.size(); i++) {
      AbstractDelta<String> delta = deltas.get(i);
      if (delta.getType() == DeltaType.EQUAL) {
        entries.addAll(
            folded(pairs(delta), i == 0 ? 0 : CONTEXT, i == deltas.size() - 1 ? 0 : CONTEXT));
      } else {
        entries.addAll(pairs(delta));
        removed += delta.getSource().size();
        added += delta.getTarget().size();
      }
    }
    return new SideBySide(List.copyOf(entries), removed, added);
  }

  private static List<Entry> folded(List<Entry> same, int head, int tail) {
    int hidden = same.size() - head - tail;
    return hidden < 2
        ? same
        : ImmutableList.<Entry>builder()
            .addAll(same.subList(0, head))
            .add(new Fold(hidden))
            .addAll(same.subList(head + hidden, same.size()))
            .build();
  }

  private static List<Entry> pairs(AbstractDelta<String> delta) {
    Chunk<String> old = delta.getSource();
    Chunk<String> fresh = delta.getTarget();
    List<Entry> pairs = new ArrayList<>();
    for (int i = 0; i < Math.max(old.size(), fresh.size()); i++) {
      String before = i < old.size() ? visible(old.getLines().get(i)) : "";
      String after = i < fresh.size() ? visible(fresh.getLines().get(i)) : "";
      List<AbstractDelta<String>> words = changedWords(before, after);
      pairs.add(
          new Pair(
              i < old.size()
                  ? line(old.getPosition() + i, before, words, AbstractDelta::getSource)
                  : null,
              i < fresh.size()
                  ? line(fresh.getPosition() + i, after, words, AbstractDelta::getTarget)
                  : null,
              delta.getType() != DeltaType.EQUAL));
    }
    return pairs;
  }

  /** Empty where the lines have too little in common for marks to help. */
  private static List<AbstractDelta<String>> changedWords(String before, String after) {
    if (before.equals(after) || Math.max(before.length(), after.length()) > LONGEST_COMPARED) {
      return List.of();
    }
    List<AbstractDelta<String>> deltas =
        DiffUtils.diff(words(before), words(after), true).getDeltas();
    int kept =
        deltas.stream()
            .filter(delta -> delta.getType() == DeltaType.EQUAL)
            .mapToInt(delta -> text(delta.getSource()).strip().length())
            .sum();
    return 3 * kept > Math.max(before.strip().length(), after.strip().length())
        ? deltas
        : List.of();
  }

  private static Line line(
      int index,
      String text,
      List<AbstractDelta<String>> words,
      Function<AbstractDelta<String>, Chunk<String>> side) {
    List<Piece> pieces =
        words.stream()
            .map(delta -> new Piece(text(side.apply(delta)), delta.getType() != DeltaType.EQUAL))
            .filter(piece -> !piece.text().isEmpty())
            .toList();
    return new Line(index + 1, pieces.isEmpty() ? List.of(new Piece(text, false)) : pieces);
  }

  private static List<String> words(String line) {
    return WORD.matcher(line).results().map(MatchResult::group).toList();
  }

  private static String text(Chunk<String> words) {
    return String.join("", words.getLines());
  }

  private static String visible(String line) {
    return INVISIBLE
        .matcher(line)
        .replaceAll(match -> "‹U+%04X›".formatted(match.group().codePointAt(0)));
  }
}
