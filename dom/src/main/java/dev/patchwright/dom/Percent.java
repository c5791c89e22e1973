package dev.patchwright.dom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/** Percent-encoding as the URL Standard has it: a stray {@code %} is left alone. */
public final class Percent {
  static final String PATH = " \"#<>?`{}";
  public static final String USER_INFO = PATH + "/:;=@[\\]^|";

  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Percent() {}

  /** Encodes the given characters, controls and everything beyond ASCII. */
  public static String encode(String text, String unsafe) {
    StringBuilder encoded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (c >= ' ' && c <= '~' && unsafe.indexOf(c) < 0) {
        encoded.append((char) c);
      } else {
        String whole =
            Character.getType(c) == Character.SURROGATE ? "\uFFFD" : Character.toString(c);
        encoded.append(HEX.withPrefix("%").formatHex(whole.getBytes(UTF_8)));
      }
    }
    return encoded.toString();
  }

  /** A name or a value in a query, where a plus stands for a space. */
  public static String decodeForm(String text) {
    return decode(text.replace('+', ' '));
  }

  public static String decode(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    int length = 0;
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == '%'
          && i + 2 < bytes.length
          && HexFormat.isHexDigit(bytes[i + 1])
          && HexFormat.isHexDigit(bytes[i + 2])) {
        bytes[length++] =
            (byte)
                (HexFormat.fromHexDigit(bytes[i + 1]) * 16 + HexFormat.fromHexDigit(bytes[i + 2]));
        i += 2;
      } else {
        bytes[length++] = bytes[i];
      }
    }
    return new String(bytes, 0, length, UTF_8);
  }
}
