package dev.patchwright.engine.locate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A long text in which phrases are looked up without a scan, in their {@link Texts#fold folded}
 * form. Each word start is filed under the next few characters; a look-up takes the phrase's
 * rarest.
 */
final class Haystack {
  private static final int[] GRAM_LENGTHS = {12, 6, 4, 3, 2, 1};
  private static final int MOST_WORDS = 64;

  /** Characters of the original text. */
  record Span(int start, int end) {}

  private final FoldedText text;
  private final AtomicReferenceArray<@Nullable Grams> gramsByLength =
      new AtomicReferenceArray<>(GRAM_LENGTHS[0] + 1);

  Haystack(FoldedText text) {
    this.text = text;
  }

  /** Every occurrence that begins and ends with a word, in order. */
  List<Span> find(FoldedText phrase) {
    for (int length : GRAM_LENGTHS) {
      if (length <= phrase.folded().length()) {
        return grams(length).find(phrase);
      }
    }
    return List.of();
  }

  /** Positions at which the text shares one of the phrase's rarer words, rarest first. */
  IntStream echoes(FoldedText phrase) {
    return IntStream.of(12, 6, 4)
        .flatMap(length -> grams(length).echoes(phrase).limit(24))
        .map(text::origin);
  }

  private Grams grams(int length) {
    // Two threads may both build these, with the same result.
    Grams grams = gramsByLength.get(length);
    if (grams == null) {
      grams = new Grams(length);
      gramsByLength.set(length, grams);
    }
    return grams;
  }

  /** The word starts, sorted into buckets by a hash of the characters that follow. */
  private final class Grams {
    private final int length;
    private final int mask = Integer.highestOneBit(text.words() + 1) * 2 - 1;
    private final int[] bucketStarts = new int[mask + 2];
    private final int[] filed = new int[text.words()];

    Grams(int length) {
      this.length = length;
      int[] buckets = new int[fitting(text)];
      for (int word = 0; word < buckets.length; word++) {
        buckets[word] = bucket(text, text.wordStart(word));
        bucketStarts[buckets[word] + 1]++;
      }
      for (int i = 1; i < bucketStarts.length; i++) {
        bucketStarts[i] += bucketStarts[i - 1];
      }
      int[] next = bucketStarts.clone();
      for (int word = 0; word < buckets.length; word++) {
        filed[next[buckets[word]]++] = text.wordStart(word);
      }
    }

    List<Span> find(FoldedText phrase) {
      long[] offsets = offsetsByRarity(phrase);
      int offset = offsets.length == 0 ? 0 : (int) offsets[0];
      int bucket = bucket(phrase, offset);
      List<Span> spans = new ArrayList<>();
      for (int i = bucketStarts[bucket]; i < bucketStarts[bucket + 1]; i++) {
        int start = filed[i] - offset;
        if (text.folded().startsWith(phrase.folded(), start)) {
          Span span =
              new Span(text.origin(start), text.origin(start + phrase.folded().length() - 1) + 1);
          if (text.breaksAt(span.start()) && text.breaksAt(span.end())) {
            spans.add(span);
          }
        }
      }
      return spans;
    }

    IntStream echoes(FoldedText phrase) {
      return Arrays.stream(offsetsByRarity(phrase))
          .mapToInt(sizeAndOffset -> (int) sizeAndOffset)
          .flatMap(offset -> {
            int bucket = bucket(phrase, offset);
            return Arrays.stream(filed, bucketStarts[bucket], bucketStarts[bucket + 1])
                .filter(position ->
                    text.folded().regionMatches(position, phrase.folded(), offset, length));
          });
    }

    /** Each word's offset in the low half of a long, under the size of its bucket. */
    private long[] offsetsByRarity(FoldedText phrase) {
      long[] offsets = new long[Math.min(MOST_WORDS, fitting(phrase))];
      for (int word = 0; word < offsets.length; word++) {
        int bucket = bucket(phrase, phrase.wordStart(word));
        offsets[word] =
            (long) (bucketStarts[bucket + 1] - bucketStarts[bucket]) << 32 | phrase.wordStart(word);
      }
      Arrays.sort(offsets);
      return offsets;
    }

    /** How many of the words start far enough from the end. */
    private int fitting(FoldedText source) {
      int count = source.words();
      while (count > 0 && source.wordStart(count - 1) + length > source.folded().length()) {
        count--;
      }
      return count;
    }

    private int bucket(FoldedText source, int start) {
      String folded = source.folded();
      int hash = 0;
      for (int i = start; i < start + length; i++) {
        hash = (hash + folded.charAt(i)) * 0x9E3779B1;
      }
      return (hash ^ hash >>> 15) & mask;
    }
  }
}
