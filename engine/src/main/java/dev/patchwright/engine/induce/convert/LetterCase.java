package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.util.Locale;
import java.util.regex.Pattern;

/** A text in other letter case. */
public enum LetterCase implements Conversion {
  UPPER,
  LOWER,
  TITLE;

  private static final Pattern INITIAL = Pattern.compile("(?<![\\p{L}'’])\\p{L}");
  private static final Helper TITLE_CASE =
      Helper.of(
          "titleCase",
          """
          function titleCase(value) {
            return value.toLowerCase().replace(/(?<![\\p{L}'’])\\p{L}/gu, (letter) => letter.toUpperCase());
          }
          """);

  @Override
  public String apply(String text, Page page) {
    return switch (this) {
      case UPPER -> text.toUpperCase(Locale.ROOT);
      case LOWER -> text.toLowerCase(Locale.ROOT);
      case TITLE ->
          INITIAL
              .matcher(text.toLowerCase(Locale.ROOT))
              .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
    };
  }

  @Override
  public String js(String text, Script script) {
    return switch (this) {
      case UPPER -> text + ".toUpperCase()";
      case LOWER -> text + ".toLowerCase()";
      case TITLE -> script.call(TITLE_CASE, text);
    };
  }

  @Override
  public double cost() {
    return 2;
  }
}
