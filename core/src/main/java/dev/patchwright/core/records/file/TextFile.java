package dev.patchwright.core.records.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import dev.patchwright.core.Refusal;
import java.nio.charset.Charset;
import java.util.Optional;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns a file that a person saved into text. */
public final class TextFile {
  private TextFile() {}

  /** The text, without a byte-order mark. {@code thing} names the file in a refusal. */
  public static String decode(byte[] bytes, String thing, String advice) {
    String text = new String(bytes, Utf8.isWellFormed(bytes) ? UTF_8 : detect(bytes));
    Optional<String> binary = knownFormat(bytes);
    if (binary.isPresent() || text.indexOf('\0') >= 0) {
      throw Refusal.badInput(
          "The %s is %s, not text. %s"
              .formatted(
                  thing, binary.orElse("binary data or UTF-16 without a byte-order mark"), advice));
    }
    return CharMatcher.is('\uFEFF').trimLeadingFrom(text);
  }

  private static Charset detect(byte[] bytes) {
    var detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    return Charset.forName(
        requireNonNullElse(detector.getDetectedCharset(), "windows-1252"), UTF_8);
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
