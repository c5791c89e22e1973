package dev.patchwright.core.model;

import com.google.common.base.Ascii;
import dev.patchwright.core.Refusal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be told from a model's name. */
public final class ModelNames {
  private static final Pattern NAME = Pattern.compile("(?!.*\\.\\.)[\\w/][\\w./:@-]{0,199}");

  /** Families whose names also stand inside others, as in CodeLlama or Meta-Llama. */
  private static final Pattern FAMILY =
      Pattern.compile("gemini|gemma|llama|qwen|deepseek|gpt|claude|granite|[sx]tral");

  private ModelNames() {}

  /** A name becomes part of an address. */
  public static String check(String name) {
    if (!NAME.matcher(name).matches()) {
      throw Refusal.badInput(
          "\"%s\" is not a model's name. Write it like gemini-3.7-flash or qwen3:32b."
              .formatted(Ascii.truncate(name, 100, "…")));
    }
    return name;
  }

  public static String family(String name) {
    String own = name.substring(name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    Matcher known = FAMILY.matcher(own);
    if (known.find()) {
      return known.group().endsWith("tral") ? "mistral" : known.group();
    }
    return own.replaceFirst("(?<=[a-z])[^a-z].*", "");
  }
}
