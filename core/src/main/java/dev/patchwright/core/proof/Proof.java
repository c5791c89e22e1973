package dev.patchwright.core.proof;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/**
 * The verifier's account of one parser on one page. It quotes no withheld value, so all of it can
 * be fed back to a patcher.
 *
 * @param summary one or two sentences; short of a proof, they say what failed or what would help
 */
public record Proof(Verdict verdict, String summary, List<Check> checks, List<Reach> fields) {
  public Proof onPage(String url) {
    return new Proof(verdict, "On %s: %s".formatted(url, summary), checks, fields);
  }

  /** For a fault that the verifier's own checks do not look for. */
  public Proof refutedBy(String fault) {
    return new Proof(Verdict.REFUTED, fault, checks, fields);
  }

  public record Check(Name name, Status status, String detail) {}

  public enum Name {
    RUNS,
    KNOWN_RECORDS,
    WITHHELD_RECORDS,
    GROUNDED,
    COMPLETE,
    SAME_SHAPE,
    PROBES;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  public enum Status {
    PASSED,
    FAILED,
    INCONCLUSIVE,
    SKIPPED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * How far the proof reaches for one field.
   *
   * @param checked records whose value was compared with a known one
   * @param filled records in which the parser gave a value
   * @param derived computed by the parser and not read from the page, so it could not be probed
   */
  public record Reach(
      String field,
      Verdict verdict,
      int checked,
      int filled,
      boolean probed,
      boolean derived,
      String note) {}
}
