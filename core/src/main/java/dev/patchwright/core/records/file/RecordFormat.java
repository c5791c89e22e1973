package dev.patchwright.core.records.file;

import dev.patchwright.core.Choices;
import java.util.List;
import java.util.Locale;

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
    return Choices.pick("format", name, List.of(values()));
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
