package dev.patchwright.core.sandbox;

import java.util.List;

/** What a parser asked of the page, in the order of first use, and what it printed. */
public record Trace(List<Lookup> lookups, List<String> console) {
  public static final Trace EMPTY = new Trace(List.of(), List.of());

  /**
   * All calls of one method with one selector or attribute name.
   *
   * @param method the cheerio method, such as "$", "find" or "attr"
   * @param line where the first call stands in the parser, from 1; 0 where unknown
   * @param misses the calls that found no element, or no such attribute
   * @param hits one for each call, only where the job asked for nodes
   */
  public record Lookup(
      Kind kind,
      String method,
      String literal,
      int line,
      int column,
      int calls,
      int misses,
      List<Hit> hits) {
    public boolean neverMatched() {
      return misses == calls;
    }
  }

  public enum Kind {
    SELECTOR,
    ATTRIBUTE
  }

  /**
   * Where one call started and what it reached. An element is its position in the document order of
   * the page as parsed, with the document itself at 0; elements that the parser made are left out.
   */
  public record Hit(List<Integer> from, List<Integer> to) {}
}
