package dev.patchwright.fauxpost;

/** A kind of redesign. Each one, with any seed, makes the original scraper give wrong records. */
public enum Tier {
  RENAMED_CLASSES("Renamed classes", "A class or two that the scraper relies on get new names."),
  HASHED_CLASSES("Hashed classes", "A new build tool turns every class name into a hash."),
  SWAPPED_TAGS("Swapped tags", "Headings and lists become other elements."),
  OTHER_NESTING("Other nesting", "Cards gain wrappers, and fields move within them."),
  TABLE("Cards to table", "The cards become the rows of a table."),
  REORDERED_FIELDS("Reordered fields", "Place, hours and pay change places."),
  DATE_FORMAT("Other date format", "Dates lose their machine-readable form and are spelt anew."),
  SPLIT_TITLES("Split titles", "Each title is split over two elements."),
  DECOYS("Decoys", "Adverts, repeated rows or struck-out pay appear among the real data."),
  EMBEDDED_JSON("Data moved into JSON", "Cards become teasers; the rest is only in a script."),
  SILENT("Silent break", "Every row is still full, and every title is wrong."),
  MIXED("Full redesign", "Hashed classes and several other changes at once."),
  FIELD_GONE("A field is gone", "The site stops showing a field. Nothing can repair that.");

  private final String label;
  private final String description;

  Tier(String label, String description) {
    this.label = label;
    this.description = description;
  }

  public String label() {
    return label;
  }

  public String description() {
    return description;
  }

  /** Whether the page still holds every value of every record. */
  public boolean repairable() {
    return this != FIELD_GONE;
  }
}
