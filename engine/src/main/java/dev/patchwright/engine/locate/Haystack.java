package dev.patchwright.engine.locate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * A long text in which phrases are looked up without a scan, in their {@link Texts#fold folded}
 * form. Each word start is filed under the next few characters; a look-up takes the phrase's
 * rarest.
 */
final class Haystack {
  private static final int[] GRAM_LENGTHS = {12, 6, 4, 3, 2, 1};

  /** Characters of the original text. */
  record Span(int start, int end) {}

  private final String text;
  private final BitSet seams;
  private final String folded;
  private final int[] origin;
  private final int[] wordStarts;
  private final Map<Integer, Grams> gramsByLength = new ConcurrentHashMap<>();

  /** At a seam, such as the start of a text node, a word may begin whatever stands before it. */
  Haystack(String text, BitSet seams) {
    this.text = text;
    this.seams = seams;
    char[] kept = new char[text.length()];
    int[] starts = new int[text.length()];
    origin = new int[text.length()];
    int length = 0;
    int words = 0;
    for (int i = 0; i < text.length(); i++) {
      if (!Texts.isDropped(text.charAt(i))) {
        if (breaksAt(i)) {
          starts[words++] = length;
        }
        origin[length] = i;
        kept[length++] = Texts.fold(text.charAt(i));
      }
    }
    folded = new String(kept, 0, length);
    wordStarts = Arrays.copyOf(starts, words);
  }

  /** Every occurrence that begins and ends with a word, in order. */
  List<Span> find(String phrase) {
    Haystack needle = new Haystack(phrase, new BitSet());
    int length = needle.folded.length();
    if (length == 0) {
      return List.of();
    }
    Grams grams = grams(Arrays.stream(GRAM_LENGTHS).filter(n -> n <= length).findFirst().orElse(1));
    int offset = grams.offsetsByRarity(needle).findFirst().orElse(0);
    return grams
        .positions(needle.folded, offset)
        .map(position -> position - offset)
        .filter(start -> folded.startsWith(needle.folded, start))
        .mapToObj(start -> new Span(origin[start], origin[start + length - 1] + 1))
        .filter(span -> breaksAt(span.start()) && breaksAt(span.end()))
        .toList();
  }

  /** Positions at which the text shares one of the phrase's rarer words, rarest first. */
  IntStream echoes(String phrase) {
    Haystack needle = new Haystack(phrase, new BitSet());
    return IntStream.of(12, 6, 4)
        .mapToObj(this::grams)
        .flatMapToInt(
            grams ->
                grams
                    .offsetsByRarity(needle)
                    .flatMap(offset -> grams.positions(needle.folded, offset))
                    .limit(24))
        .map(position -> origin[position]);
  }

  private boolean breaksAt(int position) {
    return position == 0
        || position == text.length()
        || seams.get(position)
        || Texts.breaksBefore(text, position);
  }

  private Grams grams(int length) {
    return gramsByLength.computeIfAbsent(length, Grams::new);
  }

  /** The word starts, sorted into buckets by a hash of the characters that follow. */
  private final class Grams {
    private final int length;
    private final int mask = Integer.highestOneBit(wordStarts.length + 1) * 2 - 1;
    private final int[] bucketStarts = new int[mask + 2];
    private final int[] filed = new int[wordStarts.length];

    Grams(int length) {
      this.length = length;
      int[] buckets = new int[wordStarts.length];
      int count = 0;
      while (count < wordStarts.length && wordStarts[count] + length <= folded.length()) {
        buckets[count] = bucket(folded, wordStarts[count]);
        bucketStarts[buckets[count++] + 1]++;
      }
      for (int i = 1; i < bucketStarts.length; i++) {
        bucketStarts[i] += bucketStarts[i - 1];
      }
      int[] next = bucketStarts.clone();
      for (int i = 0; i < count; i++) {
        filed[next[buckets[i]]++] = wordStarts[i];
      }
    }

    IntStream offsetsByRarity(Haystack needle) {
      return Arrays.stream(needle.wordStarts)
          .filter(offset -> offset + length <= needle.folded.length())
          .limit(64)
          .mapToLong(offset -> (long) size(bucket(needle.folded, offset)) << 32 | offset)
          .sorted()
          .mapToInt(sizeAndOffset -> (int) sizeAndOffset);
    }

    IntStream positions(String needle, int offset) {
      int bucket = bucket(needle, offset);
      return Arrays.stream(filed, bucketStarts[bucket], bucketStarts[bucket + 1])
          .filter(position -> folded.regionMatches(position, needle, offset, length));
    }

    private int size(int bucket) {
      return bucketStarts[bucket + 1] - bucketStarts[bucket];
    }

    private int bucket(String source, int start) {
      int hash = 0;
      for (int i = start; i < start + length; i++) {
        hash = (hash + source.charAt(i)) * 0x9E3779B1;
      }
      return (hash ^ hash >>> 15) & mask;
    }
  }
}
