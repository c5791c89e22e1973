package dev.patchwright.fauxpost;

/** The scrapers that an owner wrote for the original design. */
public enum Scraper {
  /** Reads {@code /}, and {@code /app} once its script has run. */
  BOARD("board"),
  /** Reads each page of {@code /jobs}, whose cards are those of the board. */
  PAGINATED("board"),
  /** Reads a role's own page. */
  DETAIL("detail"),
  /** Reads {@code /api/jobs}. */
  API("api"),
  /** Reads the results window of {@code /portal}. */
  PORTAL("portal");

  private final String file;

  Scraper(String file) {
    this.file = file;
  }

  public String source() {
    return Templates.resource("scrapers/" + file + ".js");
  }
}
