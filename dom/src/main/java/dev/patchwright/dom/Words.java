package dev.patchwright.dom;

/** Lists such as a class attribute, split where JavaScript sees white space. */
public final class Words {
  private Words() {}

  /** JavaScript's {@code \s}, which is also what {@code trim()} removes. */
  public static boolean isSpace(char c) {
    return c == ' '
        || (c >= '\t' && c <= '\r')
        || (c >= '\u00A0' && (c == '\uFEFF' || Character.isSpaceChar(c)));
  }

  static boolean contains(String list, String word) {
    return containsPhrase(list, word) && isOneWord(word);
  }

  /** Finds "btn active" in "big btn active", as cheerio's {@code hasClass} does. */
  public static boolean containsPhrase(String list, String word) {
    for (int at = list.indexOf(word);
        at >= 0;
        at = at < list.length() ? list.indexOf(word, at + 1) : -1) {
      int end = at + word.length();
      if ((at == 0 || isSpace(list.charAt(at - 1)))
          && (end == list.length() || isSpace(list.charAt(end)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOneWord(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (isSpace(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }
}
