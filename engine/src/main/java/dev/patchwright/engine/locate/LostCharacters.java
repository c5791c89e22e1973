package dev.patchwright.engine.locate;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.dom.Html;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Notices a page in an older encoding that nobody has named. It is read as UTF-8, which turns its
 * accents into replacement characters. Which encoding it is can only be guessed, so a person says.
 */
public final class LostCharacters {
  public static final String CAUSE =
      "The page is not UTF-8, and does not name its true encoding. Give that as the charset, such as windows-1252, or UTF-8 to accept the loss.";

  private static final CharMatcher LOST = CharMatcher.is('\uFFFD');

  private LostCharacters() {}

  /** Why the page's records can't be served, where they have lost characters. */
  public static Optional<String> in(Page page, List<Row> rows) {
    return rows.stream()
        .flatMap(Row::items)
        .filter(LOST::matchesAnyOf)
        .findFirst()
        .filter(_ -> areOn(page))
        .map(value ->
            "Characters are lost, as in \"%s\". %s"
                .formatted(Ascii.truncate(value, 60, "…"), CAUSE));
  }

  public static void refuse(Page page, List<Row> rows) {
    in(page, rows)
        .ifPresent(cause -> {
          throw Refusal.unprocessable(cause);
        });
  }

  public static boolean areOn(Page page) {
    return page.charset() == null && areMost(page.body(), null);
  }

  /** A page in UTF-8 may have the odd stray byte too, but keeps most of its other characters. */
  public static boolean areMost(Blob body, @Nullable String charset) {
    byte[] bytes = body.toByteArray();
    if (Utf8.isWellFormed(bytes)) {
      return false;
    }
    String text = Html.decode(bytes, charset);
    return 2 * LOST.countIn(text) > CharMatcher.ascii().negate().countIn(text);
  }
}
