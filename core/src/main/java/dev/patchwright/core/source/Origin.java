package dev.patchwright.core.source;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Whose rows a source watches. */
public enum Origin {
  /** Those of its own parser. */
  PARSER,

  /** Those of its parser, on the pages that another source's rows link to. */
  DETAILS,

  /** Those that an outside job posts. The live parser is a stand-in that was learned from them. */
  ELSEWHERE;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
