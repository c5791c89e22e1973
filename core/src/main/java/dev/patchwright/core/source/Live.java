package dev.patchwright.core.source;

import dev.patchwright.core.blob.Hash;

/**
 * The parser that a source runs now.
 *
 * @param revision rises with every promotion, rollback and accepted output and never falls, so a
 *     decision that was made against an earlier one can't take effect
 * @param approvalsInARow by people who signed in, since the last rejection or rollback
 * @param onProbation merged automatically, and not yet confirmed by a healthy check
 */
public record Live(
    int version, long revision, Hash parser, int approvalsInARow, boolean onProbation) {

  public Live distrusted() {
    return new Live(version, revision, parser, 0, onProbation);
  }

  /** The same parser on new evidence: what was read or decided before no longer counts. */
  public Live revised() {
    return new Live(version, revision + 1, parser, approvalsInARow, onProbation);
  }

  public Live confirmed() {
    return new Live(version, revision, parser, approvalsInARow, false);
  }
}
