package dev.patchwright.sandbox.cell;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import dev.patchwright.core.sandbox.Run;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** Says what a script's exception means to the parser's author. */
final class Failures {
  private static final int MESSAGE_LENGTH = 1000;
  private static final Pattern SYNTAX_PREFIX = Pattern.compile("^SyntaxError: \\S+:\\d+:\\d+ ");
  private static final Pattern REACHES_OUT =
      Pattern.compile(
          "ReferenceError: (?:require|fetch|XMLHttpRequest|WebSocket|process|Deno|Bun|Java|Packages|Polyglot|load) is not defined"
              + "|EvalError: .*|\\w*Error: (?:Operation is not allowed for|Error reading module|Cannot find module).*");

  /** How GraalJS says that a selection, a node or a method of theirs can't be called so. */
  private static final Pattern UNKNOWN_METHOD =
      Pattern.compile("(?:invokeMember \\((.*)\\) on \\w+|execute on (\\w+)) failed due to: .*");

  private static final Pattern NO_CONSTRUCTOR =
      Pattern.compile("instantiate on (\\w+) failed due to: .*");

  private static final Pattern OVERFLOW =
      Pattern.compile(
          "Maximum call stack size exceeded|StackOverflowError|Could not initialize class");

  private Failures() {}

  static Failure of(PolyglotException thrown, Limits limits) {
    String message = requireNonNullElse(thrown.getMessage(), "");
    if (comesOfOverflow(thrown.isHostException() ? thrown.asHostException() : thrown)) {
      return overflow();
    }
    if (message.contains("Invalid string length")
        || (thrown.isResourceExhausted() && !message.contains("stack"))) {
      return new Failure(Run.Cause.MEMORY_LIMIT, limits.memoryMessage());
    }
    message = UNKNOWN_METHOD.matcher(message).replaceFirst("$1$2 is not a function");
    message = NO_CONSTRUCTOR.matcher(message).replaceFirst("$1 is not a constructor");
    return threw(message, place(thrown));
  }

  /** A class that is first needed when no stack is left can never be initialized. */
  static boolean comesOfOverflow(Throwable thrown) {
    return OVERFLOW.matcher(thrown.toString()).find();
  }

  static Failure overflow() {
    return new Failure(Run.Cause.THREW, Limits.STACK_MESSAGE);
  }

  static Failure syntax(PolyglotException thrown) {
    String first = requireNonNullElse(thrown.getMessage(), "").lines().findFirst().orElse("");
    String what = shorten(SYNTAX_PREFIX.matcher(first).replaceFirst(""));
    return new Failure(
        Run.Cause.SYNTAX, "Syntax error%s: %s".formatted(at(thrown.getSourceLocation()), what));
  }

  static Failure threw(String message, String place) {
    if (OVERFLOW.matcher(message).find()) {
      return overflow();
    }
    if (REACHES_OUT.matcher(message).matches()) {
      return new Failure(
          Run.Cause.FORBIDDEN,
          "The sandbox has no modules, network, files or eval, and the parser reached for one%s (%s). Read the page through $ alone."
              .formatted(place, shorten(message)));
    }
    return new Failure(
        Run.Cause.THREW, "The parser threw%s: %s".formatted(place, shorten(message)));
  }

  static String shorten(String text) {
    return Ascii.truncate(text, MESSAGE_LENGTH, "…");
  }

  private static String place(PolyglotException thrown) {
    for (PolyglotException.StackFrame frame : thrown.getPolyglotStackTrace()) {
      SourceSection section = frame.isGuestFrame() ? frame.getSourceLocation() : null;
      if (section != null && section.getSource().getName().equals(Scripts.PARSER_NAME)) {
        return at(section);
      }
    }
    return "";
  }

  private static String at(@Nullable SourceSection section) {
    return section == null
        ? ""
        : " at line %d, column %d".formatted(section.getStartLine(), section.getStartColumn());
  }
}
