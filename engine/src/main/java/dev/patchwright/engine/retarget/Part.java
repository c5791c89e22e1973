package dev.patchwright.engine.retarget;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One simple part of a selector, such as a class or a position, with its place in the text.
 *
 * @param branch the whole of the alternative, between commas, that it belongs to
 * @param within the pseudo-class that it is an argument of, such as "not"; otherwise empty
 * @param subject whether it describes the element that is found, and not one on the way there
 */
record Part(
    Kind kind, String text, int start, int end, String branch, String within, boolean subject) {
  enum Kind {
    TAG,
    TRAIT,
    LABEL,
    POSITION,
    CHILD
  }

  private static final String NAME = "(?:[\\w\\P{ASCII}-]|\\\\\\p{XDigit}{1,6} ?|\\\\.)++";
  private static final String QUOTED = "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<TRAIT>[.#]"
              + NAME
              + "|\\[(?:"
              + QUOTED
              + "|[^\\]])*+\\])"
              + "|(?<LABEL>:i?contains\\((?:"
              + QUOTED
              + "|[^)])*+\\))"
              + "|(?<POSITION>:(?:nth(?:-[a-z-]+)?|eq)\\([^)]*\\)|:(?:first|last)(?:-child|-of-type)?)"
              + "|:(?:gt|lt|lang)\\([^)]*\\)|:(?<opens>"
              + NAME
              + ")\\(|:"
              + NAME
              + "|(?<TAG>"
              + NAME
              + ")|(?<CHILD>>)|\\s+|.",
          Pattern.DOTALL);

  static List<Part> of(String selector) {
    List<Part> parts = new ArrayList<>();
    List<Part> branch = new ArrayList<>();
    Deque<String> open = new ArrayDeque<>();
    int branchStart = 0;
    int subjectStart = 0;
    for (MatchResult token : TOKEN.matcher(selector.stripTrailing() + ",").results().toList()) {
      kindOf(token)
          .ifPresent(kind ->
              branch.add(
                  new Part(
                      kind,
                      token.group(),
                      token.start(),
                      token.end(),
                      "",
                      String.join(" ", open),
                      false)));
      if (token.group("opens") != null) {
        open.push(token.group("opens"));
      } else if (token.group().equals(")")) {
        open.poll();
      } else if (open.isEmpty() && token.group().equals(",")) {
        String text = selector.substring(branchStart, token.start());
        int subject = subjectStart;
        branch.forEach(part ->
            parts.add(
                new Part(
                    part.kind,
                    part.text,
                    part.start,
                    part.end,
                    text,
                    part.within,
                    part.start >= subject)));
        branch.clear();
        branchStart = token.end();
      } else if (open.isEmpty() && (token.group().isBlank() || ">+~".contains(token.group()))) {
        subjectStart = token.end();
      }
    }
    return parts;
  }

  boolean negated() {
    return within.contains("not");
  }

  boolean startsCompound(String selector) {
    return start == 0 || " >+~,(".indexOf(selector.charAt(start - 1)) >= 0;
  }

  boolean endsCompound(String selector) {
    return end == selector.length() || " >+~,)".indexOf(selector.charAt(end)) >= 0;
  }

  private static Optional<Kind> kindOf(MatchResult token) {
    return Arrays.stream(Kind.values())
        .filter(kind -> token.group(kind.name()) != null)
        .findFirst();
  }
}
