package dev.patchwright.engine.induce.convert;

/**
 * A wanted value seen in a raw text.
 *
 * @param before what prepares the text, which the span is then a part of
 * @param after what turns the span's text into the value
 * @param whole whether {@code after} gives the value with no cut
 * @param cuttable whether cutting the span out is worth a try
 */
record Sighting(Chain before, Cuts.Span span, Chain after, boolean whole, boolean cuttable) {
  static Sighting ofAll(String raw, Chain chain) {
    return new Sighting(Chain.NONE, new Cuts.Span(raw, 0, raw.length()), chain, true, false);
  }
}
