package dev.patchwright.core.records.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import dev.patchwright.core.Refusal;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns a file that a person saved into text. */
public final class TextFile {
  /**
   * The detector takes some Western text for Greek, Hebrew or Cyrillic, however long the file is.
   */
  private static final Pattern TRUSTED = Pattern.compile("UTF-.*|WINDOWS-1252");

  private TextFile() {}

  /** The text, without a byte-order mark. {@code thing} names the file in a refusal. */
  public static String decode(byte[] bytes, String thing, String advice) {
    Optional<String> binary = knownFormat(bytes);
    if (binary.isPresent()) {
      throw notText(thing, binary.get(), advice);
    }
    String charset = Utf8.isWellFormed(bytes) ? "UTF-8" : detect(bytes);
    String text = new String(bytes, Charset.forName(charset, UTF_8));
    if (text.indexOf('\0') >= 0) {
      throw notText(thing, "binary data or UTF-16 without a byte-order mark", advice);
    }
    if (!TRUSTED.matcher(charset).matches()) {
      throw Refusal.badInput(
          "The %s is not UTF-8, and its encoding can't be told for sure (it could be %s). Save it as UTF-8; in a spreadsheet, as \"CSV UTF-8\"."
              .formatted(thing, charset));
    }
    return CharMatcher.is('\uFEFF').trimLeadingFrom(text);
  }

  private static Refusal notText(String thing, String what, String advice) {
    return Refusal.badInput("The %s is %s, not text. %s".formatted(thing, what, advice));
  }

  private static String detect(byte[] bytes) {
    var detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    return requireNonNullElse(detector.getDetectedCharset(), "WINDOWS-1252");
  }

  private static Optional<String> knownFormat(byte[] bytes) {
    return Optional.ofNullable(
        switch (new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1)) {
          case "PK\3\4" -> "a workbook (xlsx, ods, numbers) or another zip archive";
          case "\320\317\21\340" -> "an Excel workbook (xls) or another Office document";
          case "%PDF" -> "a PDF";
          case "{\\rt" -> "a rich text (RTF) document";
          default -> null;
        });
  }
}
