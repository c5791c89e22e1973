package dev.patchwright.browser.run;

import dev.patchwright.core.fetch.Request;
import java.util.Locale;

final class Origins {
  private Origins() {}

  static boolean same(String one, String other) {
    return of(one).equals(of(other));
  }

  /** The host, with its port where that is not the usual one. */
  static String host(String url) {
    return of(url).replaceFirst("^[^/]*//", "");
  }

  private static String of(String url) {
    return Request.origin(url)
        .toLowerCase(Locale.ROOT)
        .replaceFirst("^(http:.*):80$|^(https:.*):443$", "$1$2");
  }
}
