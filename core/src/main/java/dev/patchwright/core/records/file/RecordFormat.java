package dev.patchwright.core.records.file;

import dev.patchwright.core.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** The forms in which records are handed out. */
public enum RecordFormat {
  JSON("application/json"),
  JSONL("application/jsonl"),
  CSV("text/csv; charset=utf-8");

  private final String mediaType;

  RecordFormat(String mediaType) {
    this.mediaType = mediaType;
  }

  public static RecordFormat named(String name) {
    return Stream.of(values())
        .filter(format -> format.name().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(
            () ->
                Refusal.badInput(
                    "There is no format \"%s\". Use json, jsonl or csv.".formatted(name)));
  }

  public String mediaType() {
    return mediaType;
  }

  /** The name that {@link #named} takes, which is also the file extension. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
