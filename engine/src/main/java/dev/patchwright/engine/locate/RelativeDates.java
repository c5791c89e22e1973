package dev.patchwright.engine.locate;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads dates such as "yesterday" and "vor 3 Tagen". The JDK has no data for these. */
public final class RelativeDates {
  /** How each unit's names begin, in the languages of {@link #AGO}. */
  private static final Map<ChronoUnit, Pattern> UNITS =
      ImmutableMap.of(
          ChronoUnit.SECONDS, words("s|se[ckg](?:s|[ou]nd\\p{L}*)?|秒"),
          ChronoUnit.MINUTES, words("m|min\\p{L}*|分"),
          ChronoUnit.HOURS,
              words(
                  "h|hrs?|hours?|stunden?|std|heures?|horas?|or[ae]|uur|tim\\p{L}*|godz\\p{L}*|時間|小时"),
          ChronoUnit.DAYS,
              words("d|days?|tag(?:en)?|jours?|d[ií]as?|giorn[oi]|dag(?:en|ar|er?)?|dni|dzień|日|天"),
          ChronoUnit.WEEKS,
              words(
                  "w|wks?|weeks?|wochen?|semaines?|semanas?|settiman[ae]|weken|veck(?:a|or)|u[gk]er?|tygodni\\p{L}*|tydzień|週間|周"),
          ChronoUnit.MONTHS,
              words(
                  "mos?|months?|monat(?:en)?|mois|m[eê]s(?:es|e|i)?|maand(?:en)?|mån[ae]d(?:er)?|miesi\\p{L}*|か月|个月"),
          ChronoUnit.YEARS,
              words("y|yrs?|years?|jahr(?:en)?|ans?|a[ñn]os?|ann[oi]|jaar|år|lata?|rok|年"));

  private static final String AMOUNT =
      "(\\d{1,3} ?|(?:an?|one|eine[mr]|une?|un[ao]|uma?|een|en|ett) )(\\p{L}{1,10}?)";
  private static final Pattern AGO =
      words(
          "(?<![\\p{L}\\d])(?:"
              + AMOUNT
              + "(?:\\.? (?:ago|fa|geleden|sedan|siden|temu)(?!\\p{L})|前)|(?:vor|il y a|hace|há) "
              + AMOUNT
              + "(?!\\p{L}))");
  private static final Set<String> TODAY =
      Set.of("today", "heute", "aujourd", "hoy", "hoje", "oggi", "vandaag", "idag", "dzisiaj");
  private static final Set<String> YESTERDAY =
      Set.of(
          "yesterday", "gestern", "hier", "ayer", "ontem", "ieri", "gisteren", "igår", "wczoraj");
  private static final List<String> DAY_WORDS =
      Sets.union(TODAY, YESTERDAY).stream().sorted().toList();
  private static final List<String> AGO_WORDS =
      List.of(
          " ago", " fa", "geleden", "sedan", "siden", "temu", "前", "vor ", "il y a ", "hace ",
          "há ");
  private static final Pattern DAY_WORD =
      words("(?<!\\p{L})(?:" + String.join("|", DAY_WORDS) + ")(?:['’]hui)?(?!\\p{L})");

  /** No match reaches further than this from the start of its plain word. */
  private static final int REACH = 32;

  private RelativeDates() {}

  /** The unit that a word such as "days" or "Stunden" names. */
  public static Optional<ChronoUnit> unit(String word) {
    return UNITS.entrySet().stream()
        .filter(unit -> unit.getValue().matcher(word).matches())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  static List<Dates.Mention> mentions(String text, Instant fetchedAt) {
    OffsetDateTime now = fetchedAt.atOffset(ZoneOffset.UTC);
    List<Dates.Mention> found = new ArrayList<>();
    // The dotted capital is the one letter whose lower case is longer.
    String lower = text.replace('İ', 'i').toLowerCase(Locale.ROOT);
    for (MatchResult ago : matchesNear(AGO_WORDS, AGO, text, lower)) {
      int group = ago.group(1) != null ? 1 : 3;
      String amount = ago.group(group).strip();
      int count = Character.isDigit(amount.charAt(0)) ? Integer.parseInt(amount) : 1;

      unit(ago.group(group + 1)).ifPresent(unit -> found.add(mention(ago, now.minus(count, unit))));
    }
    for (MatchResult word : matchesNear(DAY_WORDS, DAY_WORD, text, lower)) {
      found.add(
          mention(
              word,
              now.minusDays(YESTERDAY.contains(word.group().toLowerCase(Locale.ROOT)) ? 1 : 0)));
    }
    return found;
  }

  /** The patterns are slow, so they see only the stretches around their plain words. */
  private static List<MatchResult> matchesNear(
      List<String> cues, Pattern pattern, String text, String lower) {
    BitSet near = new BitSet();
    for (String cue : cues) {
      for (int at = lower.indexOf(cue); at >= 0; at = lower.indexOf(cue, at + 1)) {
        near.set(Math.max(0, at - REACH), Math.min(text.length(), at + REACH));
      }
    }
    List<MatchResult> matches = new ArrayList<>();
    for (int from = near.nextSetBit(0);
        from >= 0;
        from = near.nextSetBit(near.nextClearBit(from))) {
      pattern
          .matcher(text)
          .useTransparentBounds(true)
          .region(from, near.nextClearBit(from))
          .results()
          .forEach(matches::add);
    }
    return matches;
  }

  private static Dates.Mention mention(MatchResult match, OffsetDateTime at) {
    return new Dates.Mention(
        match.start(), match.end(), Dates.Form.RELATIVE, at.toLocalDate(), null, null);
  }

  private static Pattern words(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }
}
