package dev.patchwright.core;

/**
 * A request that can't be met as it stands. The message names the thing, the cause and the next
 * step.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What each door turns into its own status or exit code. */
  public enum Kind {
    BAD_INPUT,
    TOO_LARGE,
    NOT_FOUND,
    CONFLICT,
    UNPROCESSABLE,
    FORBIDDEN,
    UNAVAILABLE
  }

  private final Kind kind;

  public Refusal(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public static Refusal badInput(String message) {
    return new Refusal(Kind.BAD_INPUT, message);
  }

  public static Refusal notFound(String message) {
    return new Refusal(Kind.NOT_FOUND, message);
  }

  public static Refusal conflict(String message) {
    return new Refusal(Kind.CONFLICT, message);
  }

  public static Refusal unprocessable(String message) {
    return new Refusal(Kind.UNPROCESSABLE, message);
  }

  public static Refusal tooLarge(String message) {
    return new Refusal(Kind.TOO_LARGE, message);
  }

  public static Refusal unavailable(String message) {
    return new Refusal(Kind.UNAVAILABLE, message);
  }

  public Kind kind() {
    return kind;
  }
}
