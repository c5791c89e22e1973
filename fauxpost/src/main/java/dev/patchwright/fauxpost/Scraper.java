package dev.patchwright.fauxpost;

import java.util.Locale;

/** The scrapers that an owner wrote for the original design. */
public enum Scraper {
  /** Reads {@code /}, each page of {@code /jobs}, and {@code /app} once its script has run. */
  BOARD,
  /** Reads a role's own page. */
  DETAIL,
  /** Reads {@code /api/jobs}. */
  API,
  /** Reads the results window of {@code /portal}. */
  PORTAL;

  public String source() {
    return Templates.resource("scrapers/" + name().toLowerCase(Locale.ROOT) + ".js");
  }
}
