package dev.patchwright.browser.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The functions that are run inside pages. */
final class Scripts {
  static final String CONTROLS = read("controls.js");
  static final String COVER = read("cover.js");

  private Scripts() {}

  private static String read(String name) {
    try {
      return Resources.toString(Resources.getResource(Scripts.class, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
