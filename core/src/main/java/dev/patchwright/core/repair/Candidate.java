package dev.patchwright.core.repair;

import dev.patchwright.core.sandbox.Parser;

/**
 * A parser that has not been proven yet.
 *
 * @param note one sentence on what was changed
 */
public record Candidate(Parser parser, String note) {}
