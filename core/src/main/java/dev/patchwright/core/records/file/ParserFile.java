package dev.patchwright.core.records.file;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.sandbox.Parser;

/** Reads a parser as an editor saved it. */
public final class ParserFile {
  private static final String ADVICE = "Send a JavaScript file that defines parse($, page).";

  private ParserFile() {}

  public static Parser read(byte[] bytes) {
    SizeLimit.PARSER.check(bytes.length);
    String source = TextFile.decode(bytes, "parser", ADVICE);
    if (source.isBlank()) {
      throw Refusal.badInput("The parser is empty. " + ADVICE);
    }
    return new Parser(source);
  }
}
