package dev.patchwright.engine.brief;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.Collection;

/** Shortens the strings of a page, and keeps the parts in which a sample's value stands. */
final class Clipping {
  private static final int HEAD = 120;
  private static final int MARGIN = 60;
  private static final int LONGEST_VALUE = 300;
  private static final int LONGEST_READ = 100_000;

  private final Veil veil;

  Clipping(Veil veil) {
    this.veil = veil;
  }

  String of(String raw, Collection<String> values) {
    String text =
        veil.redact(
            CharMatcher.whitespace().collapseFrom(Ascii.truncate(raw, LONGEST_READ, "…"), ' '));
    RangeSet<Integer> shown = TreeRangeSet.create();
    shown.add(Range.closedOpen(0, HEAD));
    for (String value : values) {
      int at = text.indexOf(value);
      if (at >= 0) {
        shown.add(
            Range.closedOpen(at - MARGIN, at + Math.min(value.length(), LONGEST_VALUE) + MARGIN));
      }
    }
    return shown.subRangeSet(Range.closedOpen(0, text.length())).asRanges().stream()
        .map(part ->
            text.substring(part.lowerEndpoint(), part.upperEndpoint())
                + (part.upperEndpoint() < text.length() ? "…" : ""))
        .collect(joining());
  }
}
