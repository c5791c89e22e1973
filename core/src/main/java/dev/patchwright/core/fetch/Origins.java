package dev.patchwright.core.fetch;

import java.util.Locale;

/** The scheme, host and port of an address, beyond which no credential is sent. */
public final class Origins {
  private Origins() {}

  /** As it is written. */
  public static String of(String url) {
    return url.replaceFirst("(?s)^([^/]*//[^/?#]*).*", "$1");
  }

  public static boolean same(String one, String other) {
    return normal(one).equals(normal(other));
  }

  /** The host, with its port where that is not the usual one. */
  public static String host(String url) {
    return normal(url).replaceFirst("^[^/]*//", "");
  }

  private static String normal(String url) {
    return of(url).toLowerCase(Locale.ROOT).replaceFirst("^(http:.*):80$|^(https:.*):443$", "$1$2");
  }
}
