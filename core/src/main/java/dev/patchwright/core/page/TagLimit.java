package dev.patchwright.core.page;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;

/** A page's tree takes memory by its tags, and 20 MB of nothing else would fill the heap. */
public final class TagLimit {
  private static final int MOST_TAGS = 2_000_000;

  private TagLimit() {}

  /** Counts every {@code <}, which needs no parsing and holds for any likely encoding. */
  public static Blob check(Blob page) {
    int tags = 0;
    if (page.size() > MOST_TAGS) {
      for (byte next : page.toByteArray()) {
        tags += next == '<' ? 1 : 0;
      }
    }
    if (tags > MOST_TAGS) {
      throw Refusal.tooLarge(
          "The page is over the limit of two million tags. Use a shorter one, such as one page of the list.");
    }
    return page;
  }
}
