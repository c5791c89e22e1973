package dev.patchwright.core.repair;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.proof.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A patch and what the verifier made of it.
 *
 * @param proof a {@code Proof} among the blobs
 * @param rows the patch's output on the page that broke, {@code count} of them
 * @param diff against the live parser, in unified form
 * @param everyFieldProbed nothing in the proof was waived, which auto-merge asks for
 * @param refutedOn the address of the other page that refuted it, where the page that broke proved
 *     it
 */
public record Attempt(
    Patch patch,
    Verdict verdict,
    String summary,
    Hash proof,
    Hash rows,
    int count,
    Hash diff,
    boolean everyFieldProbed,
    @Nullable String refutedOn) {
  public String sentence() {
    return "The patch by %s is %s. %s".formatted(patch.author(), verdict, summary);
  }

  public boolean proven() {
    return verdict == Verdict.PROVEN;
  }
}
