package dev.patchwright.ui.auth;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.time.Duration;

/** Where a browser keeps its session. */
public final class SessionCookie {
  private SessionCookie() {}

  public static String secret(Context request) {
    return requireNonNullElse(request.cookie(name(request)), "");
  }

  /** What a page sends with each action. Another site can neither read it nor work it out. */
  public static String csrfToken(Context request) {
    return Secrets.digest("csrf " + secret(request)).hex();
  }

  public static void set(Context call, String secret) {
    write(call, secret, Sessions.SESSION_LIFE);
  }

  public static void clear(Context call) {
    write(call, "", Duration.ZERO);
  }

  private static void write(Context call, String value, Duration life) {
    boolean secure = call.req().isSecure() || "https".equals(call.header("X-Forwarded-Proto"));
    // Lax and not Strict, so that a link in a notice opens its repair at once.
    call.cookie(
        new Cookie(
            name(call), value, "/", (int) life.toSeconds(), secure, true, null, SameSite.LAX));
  }

  /** Cookies ignore ports, so two servers on one host would sign each other's operators out. */
  private static String name(Context request) {
    return "patchwright-" + request.req().getServerPort();
  }
}
