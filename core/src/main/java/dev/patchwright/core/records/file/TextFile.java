package dev.patchwright.core.records.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Turns a file that a person saved into text. */
public final class TextFile {

  private TextFile() {}

  /** The text, without a byte-order mark. {@code thing} names the file in a refusal. */
  public static String decode(byte[] bytes, String thing, String advice) {
    Optional<String> binary = knownFormat(bytes);
    if (binary.isPresent()) {
      throw notText(thing, binary.get(), advice);
    }
    // It heeds a byte-order mark and is strict. No older code page can be told from its neighbours.
    try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
      String text = reader.readAllAsString();
      if (text.indexOf('\0') >= 0) {
        throw notText(thing, "binary data or UTF-16 without a byte-order mark", advice);
      }
      return CharMatcher.is('\uFEFF').trimLeadingFrom(text);
    } catch (IOException _) {
      throw Refusal.badInput(
          "The %s is not UTF-8, but in an older encoding such as Windows-1252 or Windows-1250. Save it as UTF-8; in a spreadsheet, as \"CSV UTF-8\"."
              .formatted(thing));
    }
  }

  private static Refusal notText(String thing, String what, String advice) {
    return Refusal.badInput("The %s is %s, not text. %s".formatted(thing, what, advice));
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
