package dev.patchwright.activities.fetch;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.patchwright.core.fetch.ProxyServer;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.fetch.Secrets;
import dev.patchwright.core.fetch.Validators;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import okhttp3.Cookie;
import okhttp3.FormBody;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** One request's way through its redirects: where it is now, and what it may send there. */
final class Visit {
  static final String PRODUCT = "Patchwright";

  static final String USER_AGENT =
      "%s/%s (automated page monitor; obeys robots.txt)"
          .formatted(
              PRODUCT,
              requireNonNullElse(Visit.class.getPackage().getImplementationVersion(), "dev"));

  /** Any other header could be a credential, so it stays with the origin that it was meant for. */
  private static final Set<String> FOR_ANY_ORIGIN =
      Set.of("accept", "accept-language", "user-agent");

  private static final int MOST_REDIRECTS = 10;

  private final Request request;
  private final Secrets secrets;
  private final HttpUrl first;
  private final List<Cookie> cookiesSet = new ArrayList<>();
  private HttpUrl url;
  private boolean posting;
  private int redirects;
  private Duration timeLeft;

  Visit(Request request, Secrets secrets, Duration timeout) throws Halt {
    this.request = request;
    this.secrets = secrets;
    this.first = start(request.url());
    this.url = first;
    this.posting = request.method() == Request.Method.POST;
    this.timeLeft = timeout;
  }

  /** A visit to the robots.txt that rules the current address: same proxy, nothing else. */
  Visit toRobots(Duration timeout) throws Halt {
    return new Visit(
        Request.get(rootOf(url) + "robots.txt").withProxy(request.proxy()), secrets, timeout);
  }

  HttpUrl url() {
    return url;
  }

  /** The current address, fit to be stored and shown. */
  String shownUrl() {
    return secrets.scrub(url.toString());
  }

  Duration timeLeft() {
    return timeLeft;
  }

  void spend(Duration time) {
    timeLeft = timeLeft.minus(time);
  }

  Optional<ProxyServer> proxy() {
    return request.proxy() == null
        ? Optional.empty()
        : Optional.of(ProxyServer.of(request.proxy(), secrets));
  }

  boolean isConditional() {
    return !posting
        && request.validators() != null
        && request.validators().url().equals(shownUrl());
  }

  boolean canRedirect() {
    return redirects < MOST_REDIRECTS;
  }

  okhttp3.Request next() throws Halt {
    var next = new okhttp3.Request.Builder().url(url).headers(headers());
    return (posting ? next.post(form()) : next).build();
  }

  void follow(Reply redirect) throws Halt {
    HttpUrl target = url.resolve(requireNonNullElse(redirect.headers().get("Location"), "about:"));
    if (target == null || !canRedirect()) {
      throw Halt.unreachable(
          (target == null
                  ? "%s redirects to something that is not a web address."
                  : "%s redirects in a circle, or more than " + MOST_REDIRECTS + " times.")
              .formatted(Pacing.hostOf(url)));
    }
    for (Cookie cookie : Cookie.parseAll(url, redirect.headers())) {
      cookiesSet.removeIf(
          old -> old.name().equals(cookie.name()) && old.domain().equals(cookie.domain()));
      cookiesSet.add(cookie);
    }
    posting &= redirect.status() == 307 || redirect.status() == 308;
    url = target.newBuilder().username("").password("").build();
    redirects++;
  }

  private static HttpUrl start(String text) throws Halt {
    HttpUrl url = HttpUrl.parse(text);
    if (url == null) {
      throw Halt.refused(
          "\"%s\" is not a web address. Give one that starts with https:// or http://."
              .formatted(Ascii.truncate(text, 200, "...")));
    }
    if (!url.username().isEmpty() || !url.password().isEmpty() || Secrets.areNamedIn(text)) {
      throw Halt.refused(
          "A URL is stored and shown, so it can't hold a login or a secret. Send that in a header, a cookie or a form.");
    }
    return url;
  }

  /** The origin, as an address. */
  static HttpUrl rootOf(HttpUrl url) {
    return url.newBuilder().encodedPath("/").query(null).fragment(null).build();
  }

  private boolean atHome() {
    return rootOf(url).equals(rootOf(first));
  }

  private Headers headers() throws Halt {
    var headers =
        new Headers.Builder()
            .set("User-Agent", USER_AGENT)
            .set("Accept", "text/html,application/xhtml+xml,*/*;q=0.8");
    for (Map.Entry<String, String> header : request.sentHeaders().entrySet()) {
      String name = header.getKey().toLowerCase(Locale.ROOT);
      boolean harmless = FOR_ANY_ORIGIN.contains(name) && !Secrets.areNamedIn(header.getValue());
      if (atHome() || harmless) {
        set(headers, header.getKey(), secrets.resolve(header.getValue()));
      }
    }
    set(headers, "Cookie", cookies(headers.get("Cookie")));
    Validators validators = request.validators();
    if (validators != null && isConditional()) {
      set(headers, "If-None-Match", validators.etag());
      set(headers, "If-Modified-Since", validators.lastModified());
    }
    return headers.build();
  }

  private static void set(Headers.Builder headers, String name, @Nullable String value)
      throws Halt {
    try {
      if (value != null) {
        headers.set(name, value);
      }
    } catch (IllegalArgumentException quotesTheValue) {
      throw Halt.refused(
          "The header \"%s\" holds a character that HTTP does not allow there. Use printable ASCII."
              .formatted(name));
    }
  }

  private @Nullable String cookies(@Nullable String ownHeader) throws Halt {
    Map<String, String> values = new LinkedHashMap<>();
    if (atHome()) {
      for (Map.Entry<String, String> cookie : request.cookies().entrySet()) {
        values.put(cookie.getKey(), secrets.resolve(cookie.getValue()));
      }
    }
    long now = Instant.now().toEpochMilli();
    cookiesSet.stream()
        .filter(cookie -> cookie.matches(url) && cookie.expiresAt() > now)
        // A site may renew our secret cookie, and a cookie's own rules ignore port and scheme.
        .filter(cookie -> atHome() || !request.cookies().containsKey(cookie.name()))
        .forEach(cookie -> values.put(cookie.name(), cookie.value()));
    Stream<String> pairs =
        values.entrySet().stream().map(cookie -> cookie.getKey() + "=" + cookie.getValue());
    return Strings.emptyToNull(
        Stream.concat(Stream.ofNullable(ownHeader), pairs).collect(joining("; ")));
  }

  private FormBody form() throws Halt {
    if (!atHome() && request.form().values().stream().anyMatch(Secrets::areNamedIn)) {
      throw Halt.refused(
          "The form holds a secret, and was redirected to another origin, %s. If you trust that, make it the source's URL."
              .formatted(rootOf(url)));
    }
    var form = new FormBody.Builder();
    for (Map.Entry<String, String> field : request.form().entrySet()) {
      form.add(field.getKey(), secrets.resolve(field.getValue()));
    }
    return form.build();
  }
}
