package dev.patchwright.engine.induce.convert;

/** A text as the page has it, and the value that is wanted from it. */
public record Sample(String raw, String wanted) {}
