package dev.patchwright.engine.drift.survey;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Texts;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;

/** What kind of thing a value is, by its looks alone. */
public enum Form {
  LINK("an address"),
  DATE("a date"),
  NUMBER("a number"),
  TEXT("text"),
  /** What JavaScript makes of something that is missing or misread. */
  DEBRIS("the debris of a failed conversion");

  private static final Pattern ADDRESS = Pattern.compile("https?://.*|/\\S*");
  private static final Pattern WRECKAGE =
      Pattern.compile(
          "(?:^|[-/:])(?:undefined|NaN)(?:$|[-/:])|^null$|/null$|^Invalid Date$|\\[object \\w+]|^\\{\\{.+}}$|^data:image/[^,]*,.{0,400}$");

  /** Most values come back at every check. */
  private static final LoadingCache<String, Form> KNOWN =
      Caffeine.newBuilder().maximumSize(50_000).executor(Runnable::run).build(Form::read);

  private final String description;

  Form(String description) {
    this.description = description;
  }

  public static Form of(String value) {
    return value.length() > 400 ? read(value) : KNOWN.get(value);
  }

  private static Form read(String value) {
    if (WRECKAGE.matcher(value).find()) {
      return DEBRIS;
    }
    if (ADDRESS.matcher(value).matches()) {
      return LINK;
    }
    if (!Numbers.readings(value).isEmpty() && !value.matches("\\d+\\.\\d+\\.\\d{4}")) {
      return NUMBER;
    }
    return Dates.readings(value, Instant.EPOCH).isEmpty() ? TEXT : DATE;
  }

  /** The value's token pattern: "12 May 2026" is "9 a 9", and so is "3 New Year 7". */
  public static String pattern(String value) {
    StringBuilder pattern = new StringBuilder();
    for (int i = 0; i < value.length() && pattern.length() < 24; i++) {
      char token = Texts.shapeOf(value.charAt(i));
      int length = pattern.length();
      if (token == 'a'
          && length >= 2
          && pattern.charAt(length - 1) == ' '
          && pattern.charAt(length - 2) == 'a') {
        pattern.setLength(length - 1);
      } else if (length == 0 || pattern.charAt(length - 1) != token) {
        pattern.append(token);
      }
    }
    return pattern.toString();
  }

  /** Whether two values differ only in letter case, punctuation marks or time zone. */
  public static boolean meanTheSame(String a, String b) {
    return (Texts.fold(a).equals(Texts.fold(b)) && Texts.words(a).equals(Texts.words(b)))
        || instantOf(a).filter(instant -> instantOf(b).equals(Optional.of(instant))).isPresent();
  }

  private static Optional<Instant> instantOf(String value) {
    return Dates.readings(value, Instant.EPOCH).stream()
        .findFirst()
        .flatMap(Dates.Mention::instant);
  }

  public String description() {
    return description;
  }
}
