package dev.patchwright.engine.locate;

import java.util.regex.Pattern;

/** The names by which a page sets something beside its content. */
public final class Asides {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)^(?:aside|nav|footer)$|related|recommend|popular|similar|recently|sidebar|trending|teaser|newsletter|consent");

  private static final Pattern BADGE =
      Pattern.compile(
          "(?i)(?<![a-z])(?:badge|label|tag|flag|pill|ribbon|sticker|new|featured)(?![a-z])");

  private Asides() {}

  /** Of a tag or a class. */
  public static boolean isName(String name) {
    return NAME.matcher(name).find();
  }

  /** Of the classes of an element with a few words in it. */
  public static boolean isBadge(String classes) {
    return BADGE.matcher(classes).find();
  }
}
