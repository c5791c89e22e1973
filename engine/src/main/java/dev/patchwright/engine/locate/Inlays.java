package dev.patchwright.engine.locate;

import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Small elements set into a text. A badge is no part of the value, and a marked word is. */
public final class Inlays {
  private static final Pattern BADGE_CLASS =
      Pattern.compile(
          "(?i)(?<![a-z])(?:badge|label|tag|flag|pill|ribbon|sticker|new|featured)(?![a-z])");
  private static final Pattern BADGE_WORDING =
      Pattern.compile(
          "(?i)\\W*(?:featured|sponsored|promoted|new|hot|sale|urgent|popular|updated|premium|best ?seller)\\W*");
  private static final Pattern MARKING_CLASS =
      Pattern.compile("(?i)(?<!w)hit|highlight|match|term|caps\\b|dropcap");
  private static final Set<String> MARKING_TAGS =
      Set.of("b", "strong", "i", "em", "u", "mark", "abbr", "cite", "code");

  private Inlays() {}

  public static boolean hasBadgeClass(Element element) {
    return BADGE_CLASS.matcher(element.className()).find();
  }

  public static boolean isBadgeWording(String text) {
    return BADGE_WORDING.matcher(text).matches();
  }

  /** Whether the element only stresses words, as for a search hit or small capitals. */
  public static boolean marksWords(Element element) {
    return element.className().isEmpty()
        ? MARKING_TAGS.contains(element.normalName()) && !isBadgeWording(element.text())
        : MARKING_CLASS.matcher(element.className()).find() && !hasBadgeClass(element);
  }
}
