package dev.patchwright.ui.auth;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.access.Role;
import dev.patchwright.core.blob.Hash;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Decides for every request who is asking and whether they may. A path is closed unless it is
 * listed here, and any method but GET and HEAD counts as an action.
 */
public final class Gate {
  private static final String BEARER = "Bearer ";
  private static final Pattern OPEN =
      Pattern.compile("/healthz|/sign-in|/slack/events|/(assets|webjars)/.*");
  private static final Pattern FOR_PROGRAMS = Pattern.compile("/(api|metrics|healthz|slack)(/.*)?");
  private static final Pattern FOR_ADMINS = Pattern.compile("(/api)?/operators");

  private final Operators operators;
  private final Sessions sessions;

  public Gate(Operators operators, Sessions sessions) {
    this.operators = operators;
    this.sessions = sessions;
  }

  public void admit(Context request) {
    if (OPEN.matcher(request.path()).matches()) {
      return;
    }
    Operator operator = forPrograms(request) ? byToken(request) : bySession(request);
    Role needed = needed(request);
    if (!operator.role().covers(needed)) {
      throw new ForbiddenResponse(
          "%s has the role %s, and this needs the role %s. Ask an admin for another token."
              .formatted(operator.name(), operator.role(), needed));
    }
    request.attribute(Operator.class.getName(), operator);
  }

  /** Whether the path takes a token and gives JSON, where a page takes a session. */
  public static boolean forPrograms(Context request) {
    return FOR_PROGRAMS.matcher(request.path()).matches();
  }

  public static Operator operator(Context request) {
    Operator operator = request.attribute(Operator.class.getName());
    return requireNonNull(operator);
  }

  /** The name under which the request's actions are logged. */
  public static String by(Context request) {
    return operator(request).name();
  }

  private static Role needed(Context request) {
    if (FOR_ADMINS.matcher(request.path()).lookingAt()) {
      return Role.ADMIN;
    }
    return reads(request) || request.path().equals("/sign-out") ? Role.READ_ONLY : Role.OPERATOR;
  }

  private static boolean reads(Context request) {
    return Set.of(HandlerType.GET, HandlerType.HEAD).contains(request.method());
  }

  private Operator byToken(Context request) {
    String header = requireNonNullElse(request.header("Authorization"), "");
    Optional<Operator> operator =
        header.regionMatches(true, 0, BEARER, 0, BEARER.length())
            ? operators.identify(header.substring(BEARER.length()).strip())
            : Optional.empty();
    if (operator.isEmpty()) {
      request.header("WWW-Authenticate", "Bearer");
      throw new UnauthorizedResponse(
          (header.isEmpty() ? "The request has no token." : "The token is not known.")
              + " Send the operator's as \"Authorization: Bearer TOKEN\".");
    }
    return operator.get();
  }

  private Operator bySession(Context request) {
    Operator operator =
        sessions
            .identify(SessionCookie.secret(request))
            .orElseThrow(
                () -> new UnauthorizedResponse("You are not signed in. Sign in, and try again."));
    Hash sent = Secrets.digest(requireNonNullElse(request.header("X-CSRF-Token"), ""));
    if (!reads(request) && !sent.equals(Secrets.digest(SessionCookie.csrfToken(request)))) {
      throw new ForbiddenResponse(
          "The request did not come from a page of this session. Reload the page, and try again.");
    }
    return operator;
  }
}
