package dev.patchwright.core;

/** How large each kind of input may be. */
public enum SizeLimit {
  PAGE("page", 20),
  PARSER("parser", 1),
  EXAMPLES("examples file", 20);

  private final String thing;
  private final int megabytes;

  SizeLimit(String thing, int megabytes) {
    this.thing = thing;
    this.megabytes = megabytes;
  }

  public int bytes() {
    return megabytes << 20;
  }

  @Override
  public String toString() {
    return "up to %d MB for the %s".formatted(megabytes, thing);
  }

  public void check(long size) {
    if (size > bytes()) {
      throw Refusal.tooLarge(
          "The %s is over the limit of %d MB. Send a smaller one.".formatted(thing, megabytes));
    }
  }
}
