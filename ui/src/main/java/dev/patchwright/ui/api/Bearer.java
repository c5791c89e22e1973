package dev.patchwright.ui.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.ui.auth.Operator;
import dev.patchwright.ui.auth.Tokens;
import io.javalin.http.Context;
import io.javalin.http.UnauthorizedResponse;
import java.util.Optional;

/** Lets only the holder of a token into the API. */
public final class Bearer {
  private static final String SCHEME = "Bearer ";

  private Bearer() {}

  public static void require(Context request, Tokens tokens) {
    String header = requireNonNullElse(request.header("Authorization"), "");
    Optional<Operator> operator =
        header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
            ? tokens.identify(header.substring(SCHEME.length()).strip())
            : Optional.empty();
    if (operator.isEmpty()) {
      request.header("WWW-Authenticate", "Bearer");
      throw new UnauthorizedResponse(
          (header.isEmpty() ? "The request has no token." : "The token is not known.")
              + " Send the operator's as \"Authorization: Bearer TOKEN\".");
    }
    request.attribute(Operator.class.getName(), operator.get());
  }

  /** The name under which the request's actions are logged. */
  static String by(Context request) {
    Operator operator = request.attribute(Operator.class.getName());
    return requireNonNull(operator).name();
  }
}
