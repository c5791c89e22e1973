package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;

/** What the site answers to one request. */
record Reply(int status, String type, ByteSource body) {
  static Reply html(String html) {
    return text(200, "text/html", html);
  }

  static Reply text(int status, String type, String text) {
    return new Reply(status, type + "; charset=utf-8", ByteSource.wrap(text.getBytes(UTF_8)));
  }

  static Reply notFound() {
    return text(404, "text/plain", "Fauxpost has no such page. The board is at /.\n");
  }
}
