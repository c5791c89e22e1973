package dev.patchwright.core.repair;

import dev.patchwright.core.blob.Hash;

/**
 * A candidate among the blobs.
 *
 * @param author a patcher, a model or a person
 * @param note one sentence on what was changed
 */
public record Patch(Hash sha256, String author, String note) {
  public static final String OWN_NOTE = "A person's own patch.";
}
