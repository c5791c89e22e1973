package dev.patchwright.core.model;

import dev.patchwright.core.blob.Hash;

/**
 * Something that a model is asked, as the ledger knows it.
 *
 * @param digest of the repair, the model and all that is sent, so a retry has the same one
 */
public record Question(Hash digest, String source, String repair, Purpose purpose, String model) {}
