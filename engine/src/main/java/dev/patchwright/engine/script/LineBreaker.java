package dev.patchwright.engine.script;

import com.google.common.base.Splitter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Breaks a line that is too long: between alternatives, else between a call's arguments. */
final class LineBreaker {
  private static final Pattern LITERAL =
      Pattern.compile(
          "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<=[ (])/(?:[^/\\\\]++|\\\\.)++/");
  private static final Pattern CALL = Pattern.compile("([^(]*\\w\\()(_+)(\\)[,;]?)");

  private LineBreaker() {}

  static String fit(String line) {
    if (line.length() <= Script.WIDTH) {
      return line;
    }
    String indent = " ".repeat(line.length() - line.stripLeading().length());
    String outline = outline(line);
    int or = outline.indexOf(" || ");
    if (or > 0) {
      return fit(line.substring(0, or + 3)) + "\n" + fit(indent + "  " + line.substring(or + 4));
    }
    Matcher call = CALL.matcher(outline);
    if (!call.matches()) {
      return line;
    }
    String arguments = line.substring(call.end(1), call.start(3));
    StringBuilder broken = new StringBuilder(line.substring(0, call.end(1)));
    int from = 0;
    for (String argument : Splitter.on(", ").split(outline(arguments))) {
      String text = arguments.substring(from, from + argument.length());
      broken.append('\n').append(fit(indent + "  " + text + ","));
      from += argument.length() + 2;
    }
    return broken + "\n" + indent + call.group(3);
  }

  /** The line with its literals, and all that stands in brackets, blanked out. */
  private static String outline(String line) {
    char[] chars =
        LITERAL.matcher(line).replaceAll(m -> "_".repeat(m.end() - m.start())).toCharArray();
    int depth = 0;
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      depth -= c == ')' || c == ']' ? 1 : 0;
      chars[i] = depth > 0 ? '_' : c;
      depth += c == '(' || c == '[' ? 1 : 0;
    }
    return new String(chars);
  }
}
