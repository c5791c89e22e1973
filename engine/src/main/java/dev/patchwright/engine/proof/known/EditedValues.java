package dev.patchwright.engine.proof.known;

import com.google.common.base.CharMatcher;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jsoup.nodes.TextNode;

/** Tells an edited value from a different one. */
public final class EditedValues {
  private static final double NEAR = 0.6;
  private static final double NEAR_NUMBER = 0.2;
  private static final int NEAR_DAYS = 14;

  private EditedValues() {}

  public static boolean near(String old, String now) {
    if (old.isEmpty() || now.isEmpty()) {
      return false;
    }
    return switch (ValueKind.of(old)) {
      case NUMBER ->
          Numbers.readings(now).stream()
              .anyMatch(number ->
                  nearNumber(Numbers.readings(old).getFirst().doubleValue(), number.doubleValue()));
      case DATE ->
          Dates.readings(now, Instant.EPOCH).stream()
              .anyMatch(date ->
                  Math.abs(
                          ChronoUnit.DAYS.between(
                              date.date(), Dates.readings(old, Instant.EPOCH).getFirst().date()))
                      <= NEAR_DAYS);
      case LINK -> Similarity.of(lastStep(old), lastStep(now)) >= NEAR;
      case TEXT ->
          Similarity.of(old, now) >= NEAR
              && Math.max(Similarity.containment(old, now), Similarity.containment(now, old))
                  >= 0.5;
    };
  }

  private static boolean nearNumber(double old, double now) {
    return Math.abs(old - now) <= NEAR_NUMBER * Math.abs(old);
  }

  /** All links of a site look alike but for their end. */
  private static String lastStep(String link) {
    String path = CharMatcher.is('/').trimTrailingFrom(link);
    return path.substring(
        path.lastIndexOf('/', path.contains("?") ? path.indexOf('?') : path.length()) + 1);
  }

  /**
   * Whether more text follows or precedes the place in the same text node, and not in a badge
   * beside it.
   */
  static boolean runsOn(Place place) {
    if (place.whole() || !place.inText()) {
      return !place.whole();
    }
    String text = place.slot().text();
    int cut = place.end() < text.length() ? place.end() : place.start();
    String across = text.substring(Math.max(0, cut - 2), Math.min(text.length(), cut + 2)).strip();
    return place
        .element()
        .nodeStream(TextNode.class)
        .anyMatch(node -> Texts.collapse(node.getWholeText()).contains(across));
  }
}
