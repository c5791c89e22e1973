package dev.patchwright.ui.page;

import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.http.Problem;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;

/** Tells each kind of caller of a failure in the form that it can use. */
public final class Failures {
  private Failures() {}

  public static void send(Exception failure, Context call) {
    Problem problem = Problem.of(failure);
    boolean byScript = call.header("HX-Request") != null;
    boolean signedOut = problem.status() == HttpStatus.UNAUTHORIZED.getCode();
    if (Gate.forPrograms(call) || !call.method().equals(HandlerType.GET) || byScript) {
      problem.send(byScript && signedOut ? call.header("HX-Refresh", "true") : call);
    } else if (signedOut) {
      String here = call.path() + (call.queryString() == null ? "" : "?" + call.queryString());
      call.redirect(SignInPages.pathTo(here), HttpStatus.SEE_OTHER);
    } else {
      Screens.send(call.status(problem.status()), "problem", problem);
    }
  }
}
