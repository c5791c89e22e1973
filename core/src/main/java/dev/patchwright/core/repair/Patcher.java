package dev.patchwright.core.repair;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Splitter;
import dev.patchwright.core.Choices;
import java.util.List;
import java.util.Locale;

/** A way of finding candidates. */
public enum Patcher {
  /** Offers the stand-in of an outside job as it is. Nobody chooses it. */
  STAND_IN,
  RETARGET,
  INDUCE,
  MODEL;

  public static final List<Patcher> FREE = List.of(RETARGET, INDUCE);
  public static final List<Patcher> CHEAPEST_FIRST = List.of(RETARGET, INDUCE, MODEL);

  public static List<Patcher> parseAll(String commaSeparated) {
    return Splitter.on(',')
        .trimResults()
        .splitToStream(commaSeparated)
        .map(name -> Choices.pick("patcher", name, CHEAPEST_FIRST))
        .distinct()
        .toList();
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
