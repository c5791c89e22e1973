package dev.patchwright.engine.locate;

import static dev.patchwright.engine.locate.Texts.DIGIT;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.records.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers in a text, under each way of grouping digits that fits. */
public final class Numbers {
  /**
   * One reading of the characters from {@code start} to {@code end}. A "1.200" has two.
   *
   * @param decimalMark a point or a comma: the one that this reading takes for the decimal mark
   * @param multiplier 1, or what a closing "k" or "M" stands for
   */
  public record Mention(int start, int end, BigDecimal number, char decimalMark, int multiplier) {}

  private static final Pattern DIGITS = Pattern.compile("\\d{1,30}+(?:[.,'’]\\d{1,30}+){0,10}+");
  private static final Pattern SPACED =
      Pattern.compile("(?<![\\d.,])\\d{1,3}(?: \\d{3}){1,6}(?!\\d)(?:[.,]\\d{1,30})?");
  private static final Pattern WITH_POINT = grouped(",", "\\.");
  private static final Pattern WITH_COMMA = grouped("\\.", ",");
  private static final Pattern SUFFIX = Pattern.compile(" ?([kKM])(?!\\p{L})");
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(?:\\p{Sc}|[A-Z]{3})? ?[-−]?\\d[\\d.,'’ ]{0,40}[kKM]? ?(?:\\p{Sc}|%|[A-Z]{3})?");

  private static final CharMatcher MARK = CharMatcher.anyOf(".,");
  private static final CharMatcher SIGNIFICANT = CharMatcher.anyOf("0123456789-−");

  private Numbers() {}

  public static List<Mention> mentions(String text) {
    List<Mention> mentions = new ArrayList<>();
    if (Texts.hasDigit(text)) {
      readAll(DIGITS, text, mentions);
      if (text.contains(" ") && DIGIT.countIn(text) > 3) {
        readAll(SPACED, text, mentions);
      }
    }
    return mentions;
  }

  private static void readAll(Pattern pattern, String text, List<Mention> mentions) {
    for (Matcher digits = pattern.matcher(text); digits.find(); ) {
      read(text, digits, '.', mentions);
      if (MARK.matchesAnyOf(digits.group())) {
        read(text, digits, ',', mentions);
      }
    }
  }

  /** What a text can mean that is one number, with at most a currency or percent sign. */
  public static List<BigDecimal> readings(String text) {
    if (!AMOUNT.matcher(text).matches()) {
      return List.of();
    }
    int first = SIGNIFICANT.indexIn(text);
    int last = SIGNIFICANT.lastIndexIn(text);
    List<Mention> covering =
        mentions(text).stream()
            .filter(mention -> mention.start() <= first && mention.end() > last)
            .toList();
    int end = covering.stream().mapToInt(Mention::end).max().orElse(0);
    return covering.stream()
        .filter(mention -> mention.end() == end)
        .map(Mention::number)
        .distinct()
        .toList();
  }

  private static void read(String text, Matcher digits, char decimalMark, List<Mention> mentions) {
    String written = digits.group();
    boolean plain = DIGIT.matchesAllOf(written);
    if (!plain && !(decimalMark == '.' ? WITH_POINT : WITH_COMMA).matcher(written).matches()) {
      return;
    }
    String bare = plain ? written : DIGIT.or(CharMatcher.is(decimalMark)).retainFrom(written);
    BigDecimal number = new BigDecimal(bare.replace(',', '.'));
    int start = digits.start();
    mentions.add(new Mention(start, digits.end(), normal(number), decimalMark, 1));
    if (start > 0
        && Texts.fold(text.charAt(start - 1)) == '-'
        && (start == 1 || !Character.isLetterOrDigit(text.charAt(start - 2)))) {
      mentions.add(new Mention(start - 1, digits.end(), normal(number.negate()), decimalMark, 1));
    }
    Matcher suffix = SUFFIX.matcher(text).region(digits.end(), text.length());
    if (suffix.lookingAt()) {
      int multiplier = suffix.group(1).equals("M") ? 1_000_000 : 1_000;
      mentions.add(
          new Mention(
              start,
              suffix.end(),
              normal(number.multiply(BigDecimal.valueOf(multiplier))),
              decimalMark,
              multiplier));
    }
  }

  public static BigDecimal fromCents(String digits) {
    return normal(new BigDecimal(digits).movePointLeft(2));
  }

  private static BigDecimal normal(BigDecimal number) {
    return new Value.Num(number).number();
  }

  /** Groups of two before the last group of three are how India writes numbers. */
  private static Pattern grouped(String separator, String decimalMark) {
    return Pattern.compile(
        "(?:\\d+|[1-9]\\d{0,2}(?:(?:%1$s\\d{2})*|(?:[%1$s'’ ]\\d{3})*)[%1$s'’ ]\\d{3})(?:%2$s\\d+)?"
            .formatted(separator, decimalMark));
  }
}
