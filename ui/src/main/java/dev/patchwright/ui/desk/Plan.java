package dev.patchwright.ui.desk;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import java.util.Locale;

/**
 * What applying one source's files does, or would do.
 *
 * @param settings one line for each setting that changes
 */
public record Plan(String source, boolean added, List<String> settings, List<ParserPlan> parsers) {
  /**
   * How one parser's file stands to the live parser.
   *
   * @param source the source itself, or that of its detail pages
   */
  public record ParserPlan(String source, Standing standing, String note, Parser live) {}

  public enum Standing {
    SAME,
    /** An earlier or a withdrawn version, with a repair or a rollback since. The live one stays. */
    BEHIND,
    /** Becomes the live version. */
    EDITED,
    /** The source is broken, so it goes to the open repair as a person's own patch. */
    PROPOSED,
    /** It reads the known pages otherwise than the live one, and may undo a repair. */
    REFUSED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public boolean refused() {
    return parsers.stream().anyMatch(parser -> parser.standing() == Standing.REFUSED);
  }

  public boolean changesNothing() {
    return !added
        && settings.isEmpty()
        && parsers.stream()
            .allMatch(parser ->
                parser.standing() == Standing.SAME || parser.standing() == Standing.BEHIND);
  }
}
