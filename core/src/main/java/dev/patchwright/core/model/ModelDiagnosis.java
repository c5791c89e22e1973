package dev.patchwright.core.model;

import java.time.Instant;

/**
 * A model's account of a break. Nothing checks it, so nothing but the next prompt rests on it.
 *
 * @param plan how the parser should change
 */
public record ModelDiagnosis(
    String repair, String source, String model, String cause, String plan, Instant at) {}
