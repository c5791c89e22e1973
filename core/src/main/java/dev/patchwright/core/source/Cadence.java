package dev.patchwright.core.source;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** When a source is checked unasked. */
public sealed interface Cadence {
  /** The shortest time between two checks. */
  Duration shortestGap();

  /** Reads "15m", "0 9 * * 1-5" or "0 9 * * 1-5 Europe/Berlin". */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Cadence parse(String text) {
    List<String> words = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(text);
    if (words.size() < Cron.FIELDS) {
      return new Interval(Spans.parse(text));
    }
    try {
      String zone = String.join(" ", words.subList(Cron.FIELDS, words.size()));
      Cron cron =
          new Cron(
              String.join(" ", words.subList(0, Cron.FIELDS)),
              ZoneId.of(zone.isEmpty() ? "UTC" : zone));
      var _ = cron.shortestGap();
      return cron;
    } catch (IllegalArgumentException | DateTimeException | NoSuchElementException e) {
      throw Refusal.badInput(
          "\"%s\" is no schedule (%s). Write five cron fields and perhaps a time zone, like 0 9 * * 1-5 Europe/Berlin."
              .formatted(text, e.getMessage()));
    }
  }

  record Interval(Duration shortestGap) implements Cadence {
    @JsonValue
    @Override
    public String toString() {
      return Spans.exact(shortestGap);
    }
  }

  record Cron(String fields, ZoneId zone) implements Cadence {
    private static final int FIELDS = 5;
    private static final int TIMES_COMPARED = 60;

    @Override
    public Duration shortestGap() {
      ExecutionTime times =
          ExecutionTime.forCron(
              new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX))
                  .parse(fields));
      List<ZonedDateTime> next =
          Stream.iterate(
                  Instant.EPOCH.atZone(ZoneOffset.UTC),
                  time ->
                      times
                          .nextExecution(time)
                          .orElseThrow(() -> new NoSuchElementException("that day never comes")))
              .skip(1)
              .limit(TIMES_COMPARED)
              .toList();
      return IntStream.range(1, next.size())
          .mapToObj(i -> Duration.between(next.get(i - 1), next.get(i)))
          .min(Comparator.naturalOrder())
          .orElseThrow();
    }

    @JsonValue
    @Override
    public String toString() {
      return fields + " " + zone;
    }
  }
}
