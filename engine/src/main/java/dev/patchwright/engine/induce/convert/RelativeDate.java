package dev.patchwright.engine.induce.convert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * "3 days ago" or "in 2 weeks" as {@code yyyy-mm-dd}, counted from the fetch.
 *
 * @param words how the language's words begin for a minute, an hour, a day and a week, then its
 *     words for today, yesterday and tomorrow
 * @param ahead whether a count is of time to come
 */
public record RelativeDate(List<String> words, boolean ahead) implements Conversion {
  public static final List<RelativeDate> SPELLINGS =
      Stream.of(
              "min,h,d,w,today,yesterday,tomorrow",
              "min,st,tag,woche,heute,gestern,morgen",
              "min,h,j,sem,aujourd,hier,demain",
              "min,h,d,sem,hoy,ayer,mañana",
              "min,h,d,sem,hoje,ontem,amanhã",
              "min,or,giorn,settiman,oggi,ieri,domani",
              "min,u,dag,we,vandaag,gisteren,morgen")
          .map(Splitter.on(',')::splitToList)
          .flatMap(
              words -> Stream.of(new RelativeDate(words, false), new RelativeDate(words, true)))
          .toList();

  private static final List<Integer> MINUTES = List.of(1, 60, 1440, 10080);
  private static final List<Integer> NAMED_DAYS = List.of(0, -1, 1);
  private static final Map<RelativeDate, Regex> PATTERNS =
      Maps.toMap(
          SPELLINGS,
          date -> new Regex("\\b(\\d{1,4} ?|an? )(" + String.join("|", date.units()) + ")"));

  private List<String> units() {
    return words.subList(0, MINUTES.size());
  }

  private List<String> days() {
    return words.subList(MINUTES.size(), words.size());
  }

  private Regex pattern() {
    return requireNonNull(PATTERNS.get(this));
  }

  @Override
  public String apply(String text, Page page) {
    String lower = text.toLowerCase(Locale.ROOT);
    int day = Iterables.indexOf(days(), lower::contains);
    Matcher match = pattern().matcher(lower);
    long minutes;
    if (day >= 0) {
      minutes = NAMED_DAYS.get(day) * 1440L;
    } else if (match.find()) {
      long count = requireNonNullElse(Longs.tryParse(match.group(1).strip()), 1L);
      minutes = count * MINUTES.get(units().indexOf(match.group(2))) * (ahead ? 1 : -1);
    } else {
      return "";
    }
    return LocalDate.ofInstant(page.fetchedAt().plus(Duration.ofMinutes(minutes)), ZoneOffset.UTC)
        .toString();
  }

  @Override
  public String js(String text, Script script) {
    String source =
        """
        /** Counts from the time of the fetch. */
        function relativeDate(value, page) {
          const days = %s;
          const minutes = %s;
          const day = Object.keys(days).find((word) => value.toLowerCase().includes(word));
          const [, count, unit] = value.toLowerCase().match(%s) ?? [];
          if (!day && !unit) return '';
          const offset = day ? days[day] * 1440 : %sNumber(count.replace(/an?/, '1')) * minutes[unit];
          return new Date(Date.parse(page.fetchedAt) + offset * 60000).toISOString().slice(0, 10);
        }
        """
            .formatted(
                table(days(), NAMED_DAYS),
                table(units(), MINUTES),
                pattern().js(),
                ahead ? "" : "-");
    return script.call(Helper.of("relativeDate", source), text, "page");
  }

  private static String table(List<String> names, List<Integer> numbers) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> Js.key(names.get(i)) + ": " + numbers.get(i))
        .collect(joining(", ", "{ ", " }"));
  }

  @Override
  public double cost() {
    return 3 + 0.01 * SPELLINGS.indexOf(this);
  }
}
