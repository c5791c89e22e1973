package dev.patchwright.core.repair;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.proof.Verdict;

/**
 * A patch and what the verifier made of it.
 *
 * @param proof a {@code Proof} among the blobs
 * @param rows the patch's output on the page that broke, {@code count} of them
 * @param diff against the live parser, in unified form
 * @param everyFieldProbed nothing in the proof was waived, which auto-merge asks for
 */
public record Attempt(
    Patch patch,
    Verdict verdict,
    String summary,
    Hash proof,
    Hash rows,
    int count,
    Hash diff,
    boolean everyFieldProbed) {
  public String sentence() {
    return "The patch by %s is %s. %s".formatted(patch.author(), verdict, summary);
  }

  public boolean proven() {
    return verdict == Verdict.PROVEN;
  }
}
