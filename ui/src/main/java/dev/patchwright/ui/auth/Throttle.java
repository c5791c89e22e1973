package dev.patchwright.ui.auth;

import dev.patchwright.ui.http.RateLimit;
import dev.patchwright.ui.http.UploadRoom;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.UnauthorizedResponse;

/** The gate, with limits on how much each caller may ask. */
public final class Throttle {
  private final Gate gate;
  private final RateLimit rate;
  private final UploadRoom uploads;

  public Throttle(Gate gate, RateLimit rate, UploadRoom uploads) {
    this.gate = gate;
    this.rate = rate;
    this.uploads = uploads;
  }

  public void addTo(RoutesConfig routes) {
    routes.before(this::admit);
    routes.after(uploads::leave);
  }

  /** Operators count by name, so strangers behind the same proxy can't use up their share. */
  private void admit(Context request) throws InterruptedException {
    String stranger = "The address " + request.ip();
    try {
      gate.admit(request);
    } catch (UnauthorizedResponse | ForbiddenResponse refused) {
      rate.charge(request, stranger);
      throw refused;
    }
    Operator operator = request.attribute(Operator.class.getName());
    if (operator != null) {
      rate.charge(request, "The operator " + operator.name());
      uploads.enter(request);
    } else if (!request.path().equals("/healthz")) {
      rate.charge(request, stranger);
    }
  }
}
