package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import org.jspecify.annotations.Nullable;

/** What the site answers to one request. With a file name, it is a download. */
record Reply(int status, String type, ByteSource body, @Nullable String fileName) {
  static Reply html(String html) {
    return text(200, "text/html", html);
  }

  static Reply text(int status, String type, String text) {
    return new Reply(status, type + "; charset=utf-8", ByteSource.wrap(text.getBytes(UTF_8)), null);
  }

  static Reply pdf(String fileName, byte[] bytes) {
    return new Reply(200, "application/pdf", ByteSource.wrap(bytes), fileName);
  }

  static Reply notFound() {
    return text(404, "text/plain", "Fauxpost has no such page. The board is at /.\n");
  }

  static Reply badForm() {
    return text(
        400,
        "text/plain",
        "Fauxpost can't read this form. Send it URL-encoded, in at most 16 KB.\n");
  }
}
