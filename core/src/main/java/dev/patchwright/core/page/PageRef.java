package dev.patchwright.core.page;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Page} whose body is among the blobs. */
public record PageRef(String url, Instant fetchedAt, Hash body, @Nullable String charset) {
  /** Whether a parser is given the same, the time aside. */
  public boolean sameAs(PageRef other) {
    return body.equals(other.body)
        && url.equals(other.url)
        && Objects.equals(charset, other.charset);
  }

  public Page load(Blobs blobs) {
    return new Page(url, fetchedAt, blobs.get(body), charset);
  }
}
