package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A part of a text, without the white space at its ends. */
public sealed interface Cut extends Conversion {
  /** Whether the part is always at the start of the text, so that the cut only shortens it. */
  boolean keepsTheStart();

  /** What a pattern's first group captures. */
  record Matching(Regex pattern, double cost) implements Cut {
    private static final Pattern FROM_THE_START = Pattern.compile("\\^(?:\\\\b)?\\((?!\\?)");
    private static final Helper CUT =
        Helper.of(
            "cut",
            """
            function cut(value, pattern) {
              return value.match(pattern)?.[1].trim() ?? '';
            }
            """);

    @Override
    public boolean keepsTheStart() {
      return FROM_THE_START.matcher(pattern.source()).lookingAt();
    }

    @Override
    public String apply(String text, Page page) {
      Matcher match = pattern.matcher(text);
      return match.find() ? Js.trim(match.group(1)) : "";
    }

    @Override
    public String js(String text, Script script) {
      return script.call(CUT, text, pattern.js());
    }
  }

  /**
   * What stands between two fixed texts. Most cuts are of this kind, which is easier to read than a
   * pattern.
   *
   * @param after must be there; empty for the start of the text
   * @param upTo may be missing; empty for the end of the text
   */
  record Between(String after, String upTo, double cost) implements Cut {
    private static final Helper AFTER =
        Helper.of(
            "after",
            """
            function after(value, mark) {
              return value.includes(mark) ? value.slice(value.indexOf(mark) + mark.length).trim() : '';
            }
            """);
    private static final Helper UP_TO =
        Helper.of(
            "upTo",
            """
            function upTo(value, mark) {
              return value.split(mark)[0].trim();
            }
            """);

    @Override
    public boolean keepsTheStart() {
      return after.isEmpty();
    }

    @Override
    public String apply(String text, Page page) {
      String rest = after.isEmpty() ? text : Js.trim(StringUtils.substringAfter(text, after));
      return upTo.isEmpty() ? rest : Js.trim(StringUtils.substringBefore(rest, upTo));
    }

    @Override
    public String js(String text, Script script) {
      String rest = after.isEmpty() ? text : script.call(AFTER, text, Js.string(after));
      return upTo.isEmpty() ? rest : script.call(UP_TO, rest, Js.string(upTo));
    }
  }
}
