package dev.patchwright.engine.locate;

import java.util.Arrays;
import java.util.HashSet;
import java.util.stream.IntStream;

/** How alike two texts are, from 0 to 1, whatever their letter case, punctuation and spacing. */
public final class Similarity {
  private Similarity() {}

  /**
   * The share of letter pairs that the texts have in common (Sørensen-Dice). Unlike an edit
   * distance it takes linear time, so it suits whole articles, and it forgives reordered words.
   */
  public static double of(String a, String b) {
    int[] left = pairs(a);
    int[] right = pairs(b);
    if (left.length == 0 || right.length == 0) {
      return a.equals(b) ? 1 : 0;
    }
    return 2.0 * shared(left, right) / (left.length + right.length);
  }

  /** The share of the part's words that the whole has too. */
  public static double containment(String part, String whole) {
    return Shares.of(Texts.words(part), new HashSet<>(Texts.words(whole))::contains);
  }

  private static int[] pairs(String text) {
    IntStream.Builder pairs = IntStream.builder();
    for (String word : Texts.words(text)) {
      char previous = ' ';
      for (int i = 0; i < word.length(); i++) {
        pairs.add(previous << 16 | word.charAt(i));
        previous = word.charAt(i);
      }
      pairs.add(previous << 16 | ' ');
    }
    int[] sorted = pairs.build().toArray();
    Arrays.sort(sorted);
    return sorted;
  }

  private static int shared(int[] left, int[] right) {
    int shared = 0;
    for (int i = 0, j = 0; i < left.length && j < right.length; ) {
      int order = Integer.compare(left[i], right[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return shared;
  }
}
