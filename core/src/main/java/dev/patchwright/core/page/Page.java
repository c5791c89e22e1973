package dev.patchwright.core.page;

import com.google.common.base.Ascii;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import java.nio.charset.Charset;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A page as it was fetched or pushed.
 *
 * @param charset what the server named, if anything; otherwise the body speaks for itself
 */
public record Page(String url, Instant fetchedAt, Blob body, @Nullable String charset) {
  private static final int LONGEST_URL = 8192;

  public static Page of(String url, Instant fetchedAt, String html) {
    return new Page(url, fetchedAt, Blob.of(html), "UTF-8");
  }

  /** Links are resolved against a page's address, so it must be a whole one. */
  public static String checkUrl(String url) {
    String address = url.strip();
    if (address.length() > LONGEST_URL || !address.matches("(?i)https?://[^\\s/?#].*")) {
      throw Refusal.badInput(
          "\"%s\" is not a web address. Give one that starts with https:// or http://, of up to %d characters."
              .formatted(Ascii.truncate(address, 100, "…"), LONGEST_URL));
    }
    return address;
  }

  /** The usual name of an encoding that a person has named. */
  public static String checkCharset(String name) {
    Charset charset = Charset.forName(name.strip(), null);
    if (charset == null) {
      throw Refusal.badInput(
          "\"%s\" is no encoding. Give one such as windows-1252 or Shift_JIS."
              .formatted(Ascii.truncate(name, 100, "…")));
    }
    return charset.name();
  }

  /** The same fetch with other content, as a probe needs. */
  public Page withHtml(String html) {
    return of(url, fetchedAt, html);
  }

  public PageRef ref() {
    return new PageRef(url, fetchedAt, body.hash(), charset);
  }

  public PageRef saveTo(Blobs blobs) {
    blobs.put(body);
    return ref();
  }
}
