package dev.patchwright.engine.induce.convert;

import com.google.common.primitives.Longs;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Pattern;

/** A moment, as {@code Date.toISOString} writes it. */
public enum Timestamp implements Conversion {
  FROM_SECONDS("Number(value) * 1000"),
  FROM_MILLISECONDS("Number(value)"),
  FROM_OFFSET("value");

  private static final Pattern SPELLED =
      Pattern.compile("\\d{9,13}|\\d{4}-\\d\\d-\\d\\dT[\\d:.]+(?:Z|[+-]\\d\\d:\\d\\d)");
  private static final DateTimeFormatter ISO =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private final String argument;

  Timestamp(String argument) {
    this.argument = argument;
  }

  @Override
  public String apply(String text, Page page) {
    if (!SPELLED.matcher(text).matches()) {
      return "";
    }
    Long count = Longs.tryParse(text);
    if (count != null) {
      return this == FROM_OFFSET
          ? ""
          : ISO.format(Instant.ofEpochMilli(this == FROM_SECONDS ? count * 1000 : count));
    }
    try {
      return this == FROM_OFFSET ? ISO.format(OffsetDateTime.parse(text)) : "";
    } catch (DateTimeParseException _) {
      return "";
    }
  }

  @Override
  public String js(String text, Script script) {
    String source =
        """
        function timestamp(value) {
          return value ? (new Date(%s).toJSON() ?? '') : '';
        }
        """
            .formatted(argument);
    return script.call(Helper.of("timestamp", source), text);
  }

  @Override
  public double cost() {
    return 1;
  }
}
