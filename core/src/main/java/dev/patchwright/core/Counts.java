package dev.patchwright.core;

import com.google.common.primitives.Ints;
import java.util.Map;

/** Whole numbers as people type them. */
public final class Counts {
  private Counts() {}

  /** From 1 to {@code most}. {@code setting} names it in a refusal. */
  public static int parse(String setting, String text, int most) {
    Integer count = Ints.tryParse(text.strip());
    if (count == null || count < 1 || count > most) {
      throw Refusal.badInput(
          "%s is \"%s\". Give a number from 1 to %d.".formatted(setting, text, most));
    }
    return count;
  }

  /** A blank variable counts as unset. */
  public static int in(Map<String, String> environment, String variable, int usual, int most) {
    String text = environment.getOrDefault(variable, "");
    return text.isBlank() ? usual : parse(variable, text, most);
  }
}
