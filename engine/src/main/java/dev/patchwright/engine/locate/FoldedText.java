package dev.patchwright.engine.locate;

import java.util.Arrays;
import java.util.BitSet;

/** A text in its {@link Texts#fold folded} form, with where its words start and the way back. */
final class FoldedText {
  private static final BitSet NO_SEAMS = new BitSet();

  private final String original;
  private final BitSet seams;
  private final String folded;
  private final int[] origin;
  private final int[] wordStarts;

  FoldedText(String original) {
    this(original, NO_SEAMS);
  }

  /** At a seam, such as the start of a text node, a word may begin whatever stands before it. */
  FoldedText(String original, BitSet seams) {
    this.original = original;
    this.seams = seams;
    char[] kept = new char[original.length()];
    int[] starts = new int[original.length()];
    origin = new int[original.length()];
    int length = 0;
    int words = 0;
    int seam = seams.nextSetBit(0);
    for (int i = 0, last = 0; i < kept.length; i++) {
      char c = original.charAt(i);
      int kind = Texts.kindOf(c);
      if (kind != 0 || !Texts.isDropped(c)) {
        if (kind == 0 || kind != last || i == seam) {
          starts[words++] = length;
        }
        origin[length] = i;
        kept[length++] = Texts.fold(c);
      }
      seam = i == seam ? seams.nextSetBit(i + 1) : seam;
      last = kind;
    }
    folded = new String(kept, 0, length);
    wordStarts = Arrays.copyOf(starts, words);
  }

  String original() {
    return original;
  }

  String folded() {
    return folded;
  }

  int words() {
    return wordStarts.length;
  }

  /** In the folded text. */
  int wordStart(int word) {
    return wordStarts[word];
  }

  /** Where a character of the folded text stands in the original. */
  int origin(int position) {
    return origin[position];
  }

  /** Whether a word can begin or end at this position of the original. */
  boolean breaksAt(int position) {
    return position == 0
        || position == original.length()
        || seams.get(position)
        || Texts.breaksBefore(original, position);
  }
}
