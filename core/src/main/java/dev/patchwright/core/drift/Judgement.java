package dev.patchwright.core.drift;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a page and the live parser's run on it amount to.
 *
 * @param reason one sentence
 */
public record Judgement(Outcome outcome, String reason, List<Finding> findings) {
  private static final int FINDINGS_TOLD = 3;

  /** The reason and the first few findings, as one paragraph. */
  public String account() {
    String told =
        findings.stream()
            .limit(FINDINGS_TOLD)
            .map(Finding::sentence)
            .collect(Collectors.joining(" "));
    return told.contains(reason) ? told : (reason + " " + told).strip();
  }

  public static Judgement of(Outcome outcome, String reason) {
    return new Judgement(outcome, reason, List.of());
  }

  public List<String> emptiedFields() {
    return findings.stream()
        .filter(finding -> finding.kind() == Finding.Kind.FIELD_EMPTIED)
        .flatMap(finding -> Stream.ofNullable(finding.field()))
        .distinct()
        .toList();
  }
}
