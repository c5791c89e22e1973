package dev.patchwright.core.access;

import dev.patchwright.core.blob.Hash;
import java.time.Instant;

/**
 * A named operator.
 *
 * @param token only its digest is kept
 */
public record Account(String name, Role role, Hash token, Instant createdAt, String createdBy) {}
