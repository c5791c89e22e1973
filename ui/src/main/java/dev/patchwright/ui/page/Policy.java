package dev.patchwright.ui.page;

import io.javalin.http.Context;

/** What a browser is told to allow. */
public final class Policy {
  static final String HEADER = "Content-Security-Policy";

  private static final String OWN_PAGES =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

  /** A scraped page keeps its own inline looks, and can do nothing else. */
  static final String SCRAPED_PAGES =
      "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:;"
          + " form-action 'none'; base-uri 'none'; frame-ancestors 'self'";

  private Policy() {}

  public static void apply(Context call) {
    call.header(HEADER, OWN_PAGES)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
  }
}
