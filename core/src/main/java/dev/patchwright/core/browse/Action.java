package dev.patchwright.core.browse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a {@link BrowserStep} does. Targets are Playwright selectors. */
public sealed interface Action {

  /** Opens an address, which may be relative to the active window's. */
  record Goto(String url) implements Action {}

  /**
   * Clicks, and follows any window that opens.
   *
   * @param hover a menu that must be open for the target to show
   * @param popup whether the step must wait for a new window
   */
  record Click(String target, @Nullable String hover, boolean popup) implements Action {}

  /**
   * Types a value, which may name secrets as <code>${NAME}</code>.
   *
   * @param origin where a secret may be typed, if not at the source's own origin
   */
  record Fill(String target, String value, @Nullable String origin) implements Action {}

  /** Chooses the option with this value or label. */
  record Select(String target, String value) implements Action {}

  /** Waits until the target shows, or until it is gone. */
  record Wait(String target, boolean gone) implements Action {}

  record Pause(Duration length) implements Action {}

  /**
   * Scrolls to the target. Without one, to the bottom while the page grows, up to so many times.
   */
  record Scroll(@Nullable String target, int times) implements Action {}

  /**
   * Expects the next step to raise a dialog whose message holds the text.
   *
   * @param value what to type into a prompt
   */
  record Dialog(String text, boolean accept, @Nullable String value) implements Action {}

  /** Clicks for a file, and tries again where its bytes are not what was expected. */
  record Download(String target, @Nullable String hover, FileType type, int minSize, int maxSize)
      implements Action {}

  /** Whether the site may store something because of it: forms also post as they are filled in. */
  default boolean maySave() {
    return switch (this) {
      case Click _, Fill _, Select _, Download _ -> true;
      case Goto _, Wait _, Pause _, Scroll _, Dialog _ -> false;
    };
  }
}
