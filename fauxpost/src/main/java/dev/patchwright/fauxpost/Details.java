package dev.patchwright.fauxpost;

import java.util.List;

/** The true record of one role's own page, in the form that the original scraper gives. */
public record Details(
    String title,
    String company,
    String location,
    int salary,
    String posted,
    List<String> tags,
    String summary,
    List<String> perks) {
  public Details {
    tags = List.copyOf(tags);
    perks = List.copyOf(perks);
  }
}
