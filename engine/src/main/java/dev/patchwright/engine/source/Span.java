package dev.patchwright.engine.source;

/** A stretch of a parser's text, from {@code start} up to but not including {@code end}. */
public record Span(int start, int end) {
  public static Span at(int offset) {
    return new Span(offset, offset);
  }

  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }
}
