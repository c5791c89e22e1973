package dev.patchwright.core.source;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.fetch.Validators;
import org.jspecify.annotations.Nullable;

/**
 * The last good reading of one of a source's many pages.
 *
 * @param number its place in a paginated list, or 0 for a detail page
 * @param revision of the source when it was read
 */
public record KnownPage(
    String source,
    String url,
    int number,
    long revision,
    Baseline output,
    @Nullable Validators validators) {
  public static String id(String source, String url) {
    return Blob.of(source + " " + url).hash().hex();
  }
}
