package dev.patchwright.core.browse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a download must be, by its first bytes. Its name and its declared type prove nothing. */
public enum FileType {
  PDF("%PDF-"),
  /** Also .xlsx, .docx and .ods. */
  ZIP("PK\3\4"),
  /** The older Office formats: .xls and .doc. */
  OLE("\320\317\21\340"),
  GZIP("\37\213"),
  PNG("\211PNG"),
  JPEG("\377\330\377"),
  /** Anything but a web page, which is how servers send their errors. */
  ANY("");

  private static final int HEAD = 1024;
  private static final Pattern WEB_PAGE =
      Pattern.compile("(?is)(\357\273\277)?\\s*(<[?!].*)?<(!doctype html|html|head|body)\\b");

  private final String signature;

  FileType(String signature) {
    this.signature = signature;
  }

  /** What is wrong with the file, as the rest of a sentence about it. */
  public Optional<String> objection(byte[] file) {
    String head = new String(file, 0, Math.min(file.length, HEAD), ISO_8859_1);
    if (WEB_PAGE.matcher(head).lookingAt()) {
      return Optional.of("is a web page");
    }
    return head.startsWith(signature)
        ? Optional.empty()
        : Optional.of("does not start as a %s file does".formatted(this));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
