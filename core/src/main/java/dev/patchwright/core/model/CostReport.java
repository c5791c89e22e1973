package dev.patchwright.core.model;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.util.List;

/** What models have cost, by month and source. The newest month is first. */
public record CostReport(int calls, BigDecimal usd, List<Line> lines) {

  /**
   * One source in one month.
   *
   * @param assumedUsd the part of {@code usd} for calls whose bill never came, or has not yet
   */
  public record Line(
      String month,
      String source,
      int calls,
      Tokens tokens,
      BigDecimal usd,
      BigDecimal assumedUsd) {
    static Line of(ModelCall call) {
      BigDecimal assumed = call.stage() == ModelCall.Stage.ANSWERED ? BigDecimal.ZERO : call.usd();
      return new Line(
          call.month().toString(), call.question().source(), 1, call.tokens(), call.usd(), assumed);
    }

    Line plus(Line other) {
      return new Line(
          month,
          source,
          calls + other.calls,
          tokens.plus(other.tokens),
          usd.add(other.usd),
          assumedUsd.add(other.assumedUsd));
    }
  }

  public static CostReport of(List<ModelCall> calls) {
    List<Line> lines =
        calls.stream()
            .map(Line::of)
            .collect(toMap(line -> List.of(line.month(), line.source()), line -> line, Line::plus))
            .values()
            .stream()
            .sorted(comparing(Line::month).reversed().thenComparing(Line::source))
            .toList();
    return new CostReport(
        calls.size(),
        lines.stream().map(Line::usd).reduce(BigDecimal.ZERO, BigDecimal::add),
        lines);
  }
}
