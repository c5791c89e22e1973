package dev.patchwright.dom;

/** A selector that cheerio would refuse too. */
public final class BadSelector extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  BadSelector(String message) {
    super(message);
  }
}
