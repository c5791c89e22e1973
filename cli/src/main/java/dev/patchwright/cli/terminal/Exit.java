package dev.patchwright.cli.terminal;

import com.google.common.collect.ImmutableMap;
import dev.patchwright.core.Refusal;
import java.util.Map;

/** The exit codes. */
public final class Exit {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int BAD_INPUT = 2;
  public static final int UNPROVEN = 3;

  public static final Map<String, String> MEANINGS =
      ImmutableMap.of(
          "0", "done", "1", "failed", "2", "bad usage or input", "3", "no fix could be proven");

  private Exit() {}

  public static int after(Exception failure) {
    if (!(failure instanceof Refusal refusal)) {
      return FAILED;
    }
    return switch (refusal.kind()) {
      case BAD_INPUT, TOO_LARGE, NOT_FOUND -> BAD_INPUT;
      case CONFLICT, UNPROCESSABLE, FORBIDDEN, UNAVAILABLE -> FAILED;
    };
  }
}
