package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.patchwright.core.Json;
import dev.patchwright.core.fetch.Origins;
import dev.patchwright.core.fetch.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts secrets in for their names, only where they belong, and keeps them off screenshots. */
final class Typing {
  private final Secrets secrets;
  private final String home;
  private final List<String> secretFields = new ArrayList<>();

  Typing(Secrets secrets, String home) {
    this.secrets = secrets;
    this.home = home;
  }

  String value(String template, @Nullable Page page, @Nullable String origin) {
    String url = page == null ? "about:blank" : page.url();
    if (Secrets.areNamedIn(template) && !Origins.same(url, requireNonNullElse(origin, home))) {
      throw new StepFailed(
          StepFailed.Kind.OTHER,
          "The value is a secret, and the window is at another site. If you trust it, give the fill step origin: %s."
              .formatted(Origins.of(url)));
    }
    return secrets.resolve(template);
  }

  String valueFor(String target, String template, Page page, @Nullable String origin) {
    if (Secrets.areNamedIn(template)) {
      secretFields.add(target);
    }
    return value(template, page, origin);
  }

  /** The fields that a secret was typed into, and wherever the page repeats one. */
  List<Locator> masks(Frame frame) {
    Stream<Locator> echoes =
        secrets.values().stream()
            .flatMap(value ->
                Stream.of(
                    frame.getByText(value),
                    frame.locator("[value*=%s]".formatted(Json.write(value)))));
    return Stream.concat(secretFields.stream().map(frame::locator), echoes).toList();
  }
}
