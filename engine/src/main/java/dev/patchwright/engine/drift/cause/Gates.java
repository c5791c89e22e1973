package dev.patchwright.engine.drift.cause;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Slots;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * What stands between a visitor and the content, told by markup that the baseline page did not
 * have.
 */
final class Gates {
  enum Gate {
    CHALLENGE("a check for robots"),
    LOGIN("a login form"),
    CONSENT("a request for consent"),
    REDIRECT("a redirect"),
    /** Buttons and nothing to fill in: consent, an age check, or just an empty list's way out. */
    CHOICE("a question with buttons");

    private final String description;

    Gate(String description) {
      this.description = description;
    }

    String description() {
      return description;
    }
  }

  private static final Pattern CHALLENGE =
      Pattern.compile("(?i)captcha|turnstile|challenge|cf[-_]chl|_incapsula_|datadome|perimeterx");
  private static final Pattern CONSENT =
      Pattern.compile("(?i)consent|cookie|gdpr|onetrust|didomi|(?<![a-z])cmp(?![a-z])");
  private static final Pattern SIGN_IN =
      Pattern.compile("(?i)log-?[io]n|sign[-_]?in|oauth|saml|(?<![a-z])sso(?![a-z])|paywall");
  private static final Pattern LOADING =
      Pattern.compile("(?i)skeleton|spinner|loading|loader|shimmer|aria-busy");
  private static final Set<String> TELLING = Set.of("class", "id", "src", "action", "name");

  /** A shell may say "Loading" or ask for JavaScript, but no more. */
  private static final int SHELL_TEXT = 20;

  private final IndexedPage page;
  private final IndexedPage baseline;
  private final Set<String> freshNames;

  Gates(IndexedPage page, IndexedPage baseline) {
    this.page = page;
    this.baseline = baseline;
    freshNames = Sets.difference(names(page), names(baseline));
  }

  Optional<Gate> find() {
    String text = page.text(page.document());
    if (named(CHALLENGE)
        || (text.length() < 2000 && text.toLowerCase(Locale.ROOT).contains("captcha"))) {
      return Optional.of(Gate.CHALLENGE);
    }
    if (gained("input[type=password]") > 0 || (named(SIGN_IN) && gained("form, button") > 0)) {
      return Optional.of(Gate.LOGIN);
    }
    if (named(CONSENT) && gained("button, iframe, a") > 0) {
      return Optional.of(Gate.CONSENT);
    }
    if (gained("meta[http-equiv=refresh i]") > 0 && text.length() < 100) {
      return Optional.of(Gate.REDIRECT);
    }
    boolean choice =
        gained("form, dialog, [role=dialog], button, input[type=submit]") >= 2
            && gained(
                    "input:not([type=hidden], [type=submit], [type=checkbox], [type=radio]), select")
                == 0;
    return choice ? Optional.of(Gate.CHOICE) : Optional.empty();
  }

  /** Whether the page has scripts and next to no text. */
  boolean isShell() {
    return hasScript() && page.textLength(page.document().body()) <= SHELL_TEXT;
  }

  private boolean hasScript() {
    return page.elements().stream().anyMatch(element -> element.nameIs("script"));
  }

  /** Whether the page leaves its content to a script, as its baseline did not. */
  boolean awaitsScript(int freshText) {
    boolean newScript =
        gained("script") > 0 || freshNames.stream().anyMatch(name -> name.contains(".js"));
    return hasScript()
        && ((freshText <= 200 && (named(LOADING) || gained("noscript") > 0))
            || (newScript && freshText <= SHELL_TEXT / 2));
  }

  private boolean named(Pattern pattern) {
    return freshNames.stream().anyMatch(name -> pattern.matcher(name).find());
  }

  /** How many such elements the page has that are unlike any of the baseline's. */
  private long gained(String selector) {
    Set<String> usual =
        Css.select(baseline.document(), selector).stream()
            .map(element -> identity(baseline, element))
            .collect(toSet());
    return Css.select(page.document(), selector).stream()
        .filter(element -> !usual.contains(identity(page, element)))
        .count();
  }

  private static String identity(IndexedPage page, Element element) {
    return Markings.signature(element)
        + element.attr("name")
        + element.attr("action")
        + page.text(element);
  }

  private static Set<String> names(IndexedPage page) {
    return page.elements().stream()
        .flatMap(element -> Slots.attributesOf(element).stream())
        .filter(slot ->
            TELLING.contains(slot.name())
                || (slot.name().equals("aria-busy") && slot.text().equals("true")))
        .filter(slot -> !slot.element().nameIs("img"))
        .map(slot -> slot.name() + "=" + slot.text())
        .collect(toSet());
  }
}
