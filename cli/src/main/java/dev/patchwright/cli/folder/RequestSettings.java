package dev.patchwright.cli.folder;

import dev.patchwright.core.Flags;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.browse.BrowserStep;
import dev.patchwright.core.browse.Browsing;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads what a source's file says of how its page is fetched. */
final class RequestSettings {
  private static final Pattern SOUNDS_SECRET =
      Pattern.compile("(?i).*(authorization|passw|secret|token|api.?key|session).*");

  private RequestSettings() {}

  static Optional<Request> read(Section root) {
    Optional<String> url = root.required("url", "https://example.com/jobs", Page::checkUrl);
    Map<String, String> headers = values(root, "headers");
    Map<String, String> cookies = values(root, "cookies");
    Map<String, String> form = values(root, "form");
    String proxy =
        root.value(
                "proxy",
                text ->
                    text.matches(".*//[^/@]*:[^/]*@.*")
                        ? secret("The proxy's password", text)
                        : text)
            .orElse(null);
    String charset = root.value("charset", Page::checkCharset).orElse(null);
    Browsing browsing = root.section("browser").flatMap(RequestSettings::browsing).orElse(null);
    return url.flatMap(address ->
        root.whole(() ->
            (root.has("form") ? Request.post(address, form) : Request.get(address))
                .withHeaders(headers)
                .withCookies(cookies)
                .withProxy(proxy)
                .withCharset(charset)
                .withBrowsing(browsing)));
  }

  private static Map<String, String> values(Section root, String name) {
    return root.section(name)
        .map(section ->
            section.all((field, value) ->
                soundsSecret(field, value) ? secret('"' + field + '"', value) : value))
        .orElse(Map.of());
  }

  /** A Cookie header, as copied from a browser, has its names in its value. */
  private static boolean soundsSecret(String field, String value) {
    return SOUNDS_SECRET.matcher(field.equalsIgnoreCase("cookie") ? value : field).matches();
  }

  private static String secret(String thing, String value) {
    if (!value.contains("${")) {
      throw Refusal.badInput(
          "%s looks like a secret, and settings are stored. Put it in the server's environment, and write ${ITS_NAME} here."
              .formatted(thing));
    }
    return value;
  }

  private static Optional<Browsing> browsing(Section browser) {
    List<BrowserStep> steps = browser.items("steps", BrowserStep::read);
    String overlay = browser.value("overlay", text -> text).orElse(null);
    boolean repeatable = browser.value("repeatable", Flags::parse).orElse(false);
    boolean selfHealing = browser.value("self_healing", Flags::parse).orElse(false);
    browser.refuseOthers();
    return browser.whole(() -> new Browsing(steps, overlay, repeatable, selfHealing));
  }
}
