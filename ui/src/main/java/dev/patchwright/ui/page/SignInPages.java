package dev.patchwright.ui.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.ui.auth.SessionCookie;
import dev.patchwright.ui.auth.Sessions;
import dev.patchwright.ui.http.Parts;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Pattern;

/** Signing in and out. */
public final class SignInPages {
  /** A browser takes "//host" and "/\host" for another site. */
  private static final Pattern OWN_PATH = Pattern.compile("/(?!/)[\\w./?=&%+~*-]*");

  private final Sessions sessions;

  public SignInPages(Sessions sessions) {
    this.sessions = sessions;
  }

  public record Form(String next, boolean refused) {
    public String action() {
      return pathTo(next);
    }
  }

  /** The sign-in page, leading on to {@code next}. */
  public static String pathTo(String next) {
    return "/sign-in?next=" + URLEncoder.encode(next, UTF_8).replace("%2F", "/");
  }

  public void addTo(Screens screens) {
    screens.fragment("/sign-in", "signIn", call -> new Form(next(call), false));
    screens.routes().post("/sign-in", this::signIn);
    screens.actionThenGo("/sign-out", this::signOut);
  }

  private void signIn(Context call) {
    if (!requireNonNullElse(call.header("Sec-Fetch-Site"), "same-origin").equals("same-origin")) {
      throw new ForbiddenResponse(
          "Another site sent this sign-in. Open Patchwright's own sign-in page.");
    }
    Optional<String> secret =
        sessions.open(requireNonNullElse(Parts.of(call).optionalText("token"), ""));
    secret.ifPresent(opened -> SessionCookie.set(call, opened));
    // A link that has been used still leads on, in the browser that used it.
    if (secret.isPresent()
        || (Parts.of(call).flag("link")
            && sessions.identify(SessionCookie.secret(call)).isPresent())) {
      call.redirect(next(call), HttpStatus.SEE_OTHER);
    } else {
      Screens.send(call.status(HttpStatus.UNAUTHORIZED), "signIn", new Form(next(call), true));
    }
  }

  private String signOut(Context call) {
    sessions.close(SessionCookie.secret(call));
    SessionCookie.clear(call);
    return "/sign-in";
  }

  private static String next(Context call) {
    String next = requireNonNullElse(call.queryParam("next"), "");
    return OWN_PATH.matcher(next).matches() ? next : "/";
  }
}
