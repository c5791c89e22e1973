package dev.patchwright.ui.http;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.time.Duration;

/** A 429, with the time after which the same request is worth sending again. */
final class Busy extends HttpResponseException {
  private static final long serialVersionUID = 1L;

  private Busy(String message) {
    super(HttpStatus.TOO_MANY_REQUESTS.getCode(), message);
  }

  static Busy refusing(Context request, String cause, Duration wait) {
    request.header("Retry-After", String.valueOf(wait.toSeconds()));
    return new Busy("%s Try again in %d s.".formatted(cause, wait.toSeconds()));
  }
}
