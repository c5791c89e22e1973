package dev.patchwright.sandbox.cell;

import java.math.BigDecimal;
import java.time.Duration;

/**
 * What one run may use, and the words for having used more.
 *
 * @param heapMegabytes of a cell; an {@link Interpreter} on its own has the heap of its process
 */
public record Limits(Duration time, int heapMegabytes) {
  /** Names no line, since where the stack runs out differs from run to run. */
  public static final String STACK_MESSAGE =
      "The parser threw: RangeError: Maximum call stack size exceeded. Look for a function that keeps calling itself.";

  public static final Limits DEFAULT = new Limits(Duration.ofSeconds(5), 512);

  static final int RECORDS_MEGABYTES = 20;
  static final int CONSOLE_MEGABYTES = 1;

  public String timeMessage() {
    String seconds = BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    return "The parser met the time limit of %s s. Look for an endless loop or a slow regular expression."
        .formatted(seconds);
  }

  public String memoryMessage() {
    return "The parser met the memory limit of %d MB. Look for a list or a text that keeps growing."
        .formatted(heapMegabytes);
  }
}
