package dev.patchwright.engine.script;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.Json;
import dev.patchwright.dom.Words;
import java.util.regex.Pattern;

/** JavaScript's literals, and its idea of white space. */
public final class Js {
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_$][\\w$]*");

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}&&[\\x00-\\uFFFF]]");
  private static final CharMatcher SPACE = CharMatcher.forPredicate(Words::isSpace);

  private Js() {}

  public static String string(String text) {
    String json = Json.write(text);
    String inner = json.substring(1, json.length() - 1).replace("\\\"", "\"");
    inner =
        INVISIBLE
            .matcher(inner)
            .replaceAll(unseen -> "\\\\u%04x".formatted((int) unseen.group().charAt(0)));
    return inner.contains("'") && !inner.contains("\"")
        ? '"' + inner + '"'
        : "'" + inner.replace("'", "\\'") + "'";
  }

  /** The name as the key of an object literal. */
  public static String key(String name) {
    if (name.equals("__proto__")) {
      return "['__proto__']";
    }
    return isIdentifier(name) ? name : string(name);
  }

  /** {@code .name} or {@code ['a name']}, behind {@code ?.} where the owner may be missing. */
  public static String member(String name, boolean optional) {
    if (isIdentifier(name)) {
      return (optional ? "?." : ".") + name;
    }
    return (optional ? "?.[" : "[") + string(name) + "]";
  }

  public static boolean isIdentifier(String name) {
    return IDENTIFIER.matcher(name).matches();
  }

  /** The same as {@code text.replace(/\s+/g, ' ').trim()}. */
  public static String clean(String text) {
    return isClean(text) ? text : SPACE.trimAndCollapseFrom(text, ' ');
  }

  private static boolean isClean(String text) {
    boolean afterSpace = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ' ' ? afterSpace : Words.isSpace(c)) {
        return false;
      }
      afterSpace = c == ' ';
    }
    return !afterSpace;
  }

  /** The same as {@code text.trim()}. */
  public static String trim(String text) {
    return SPACE.trimFrom(text);
  }
}
