package dev.patchwright.engine.locate;

import java.util.regex.Pattern;

/** The names by which a page sets something beside its content. */
public final class Asides {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)^(?:aside|nav|footer)$|related|recommend|popular|similar|recently|sidebar|trending|teaser|newsletter|consent");

  private Asides() {}

  /** Of a tag or a class. */
  public static boolean isName(String name) {
    return NAME.matcher(name).find();
  }
}
