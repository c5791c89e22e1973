package dev.patchwright.fauxpost;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A true record of the board, in the form that the original scraper gives. */
public record Listing(
    String title,
    String company,
    String location,
    int salary,
    String posted,
    String link,
    List<String> tags,
    @Nullable String equity) {
  public Listing {
    tags = List.copyOf(tags);
  }
}
