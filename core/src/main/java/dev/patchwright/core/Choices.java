package dev.patchwright.core;

import static java.util.Comparator.comparingInt;

import com.google.common.base.Joiner;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Names that a person picks among, and may mistype. */
public final class Choices {
  private static final int MOST_TYPOS = 2;

  private Choices() {}

  /**
   * The choice that prints as what was typed, in any case. {@code thing} names its kind in a
   * refusal.
   */
  public static <T> T pick(String thing, String typed, List<T> choices) {
    return choices.stream()
        .filter(choice -> choice.toString().equalsIgnoreCase(typed.strip()))
        .findFirst()
        .orElseThrow(() ->
            Refusal.badInput("There is no %s \"%s\". %s".formatted(thing, typed, all(choices))));
  }

  /** A sentence for a name that is none of these: the nearest one where it is near, or else all. */
  public static String hint(String typed, Collection<String> names) {
    ToIntFunction<String> typos =
        name ->
            new LevenshteinDistance(MOST_TYPOS)
                .apply(name.toLowerCase(Locale.ROOT), typed.toLowerCase(Locale.ROOT));
    return names.stream()
        .filter(name -> typos.applyAsInt(name) >= 0)
        .min(comparingInt(typos))
        .map("Did you mean \"%s\"?"::formatted)
        .orElseGet(() -> all(names));
  }

  private static String all(Collection<?> choices) {
    return "Choose among %s.".formatted(Joiner.on(", ").join(choices));
  }
}
