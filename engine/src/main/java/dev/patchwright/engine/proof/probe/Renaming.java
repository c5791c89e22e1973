package dev.patchwright.engine.proof.probe;

import dev.patchwright.engine.proof.trace.Tokens;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Swaps some words for made-up ones of the same shape. A parser that reads the page gives the same
 * records for a renamed page, renamed; one that remembers or guesses does not.
 */
final class Renaming {
  private static final int TRIES = 20;

  private final Map<String, String> forward = new HashMap<>();
  private final Map<String, String> backward = new HashMap<>();

  /**
   * @param words in lower case
   * @param taken words that a made-up one must not be mistaken for
   */
  Renaming(Collection<String> words, Set<String> taken) {
    for (String word : words) {
      Random random = new Random(word.hashCode());
      Stream.generate(() -> madeUp(word, random))
          .limit(forward.containsKey(word) ? 0 : TRIES)
          .filter(other ->
              !other.equals(word) && !taken.contains(other) && !backward.containsKey(other))
          .findFirst()
          .ifPresent(other -> {
            forward.put(word, other);
            backward.put(other, word);
          });
    }
  }

  boolean isEmpty() {
    return forward.isEmpty();
  }

  String apply(String text) {
    return swap(text, forward);
  }

  String undo(String text) {
    return swap(text, backward);
  }

  /** Also where a made-up word has run into its neighbour, as text does across a tag. Slow. */
  String undoInsideWords(String text) {
    char[] letters = text.toCharArray();
    String folded = text.toLowerCase(Locale.ROOT);
    backward.forEach((madeUp, word) -> {
      for (int at = folded.indexOf(madeUp);
          at >= 0 && folded.length() == text.length() && madeUp.length() > 2;
          at = folded.indexOf(madeUp, at + 1)) {
        inCaseOf(text.substring(at, at + word.length()), word)
            .getChars(0, word.length(), letters, at);
      }
    });
    return new String(letters);
  }

  boolean touches(String text) {
    return Tokens.words(text).stream().anyMatch(forward::containsKey);
  }

  /** A number keeps its first digits, and so its size; a word keeps its first letter and script. */
  private static String madeUp(String word, Random random) {
    char[] letters = word.toCharArray();
    for (int i = Math.max(1, letters.length - 3); i < letters.length; i++) {
      char old = letters[i];
      if (old >= '0' && old <= '9') {
        letters[i] = (char) ('0' + random.nextInt(10));
      } else if (old >= 'a' && old <= 'z') {
        letters[i] = (char) (old <= 'f' ? 'a' + random.nextInt(6) : 'g' + random.nextInt(20));
      } else {
        char near = (char) (old + random.nextInt(7) - 3);
        boolean alike =
            Character.getType(near) == Character.getType(old)
                && hasPlainCase(near)
                && hasPlainCase(old);
        letters[i] = alike ? near : old;
      }
    }
    return new String(letters);
  }

  private static boolean hasPlainCase(char letter) {
    return String.valueOf(letter)
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT)
            .equals(String.valueOf(letter))
        && letter != 'σ';
  }

  private static String inCaseOf(String model, String word) {
    char[] letters = word.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] =
          Character.isUpperCase(model.charAt(i)) ? Character.toUpperCase(letters[i]) : letters[i];
    }
    return new String(letters);
  }

  private static String swap(String text, Map<String, String> words) {
    StringBuilder swapped = new StringBuilder();
    int copied = 0;
    for (Tokens.Token token : Tokens.of(text)) {
      String other = words.get(token.folded());
      if (other != null && other.length() == token.text().length()) {
        swapped.append(text, copied, token.start()).append(inCaseOf(token.text(), other));
        copied = token.end();
      }
    }
    return copied == 0 ? text : swapped.append(text, copied, text.length()).toString();
  }
}
