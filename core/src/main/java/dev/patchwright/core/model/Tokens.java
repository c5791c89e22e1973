package dev.patchwright.core.model;

/** What a call used. Thinking is billed as output, but is not part of {@code output}. */
public record Tokens(long input, long output, long thinking) {
  public static final Tokens NONE = new Tokens(0, 0, 0);

  public Tokens plus(Tokens other) {
    return new Tokens(input + other.input, output + other.output, thinking + other.thinking);
  }
}
