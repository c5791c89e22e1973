package dev.patchwright.core.page;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A page as it was fetched or pushed.
 *
 * @param charset what the server named, if anything; otherwise the body speaks for itself
 */
public record Page(String url, Instant fetchedAt, Blob body, @Nullable String charset) {
  public static Page of(String url, Instant fetchedAt, String html) {
    return new Page(url, fetchedAt, Blob.of(html), "UTF-8");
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
