package dev.patchwright.bench.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.sandbox.Parser;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A page before and after its site changed, each with its right records.
 *
 * @param parser null where one has to be learned from the page before
 */
public record Case(Snapshot before, Snapshot after, Key key, @Nullable Parser parser) {
  private static final AtomicLong COPIES = new AtomicLong();

  /** The same case, on pages that no cache knows. */
  public Case unseen() {
    return new Case(
        new Snapshot(unseen(before.page()), before.rows()),
        new Snapshot(unseen(after.page()), after.rows()),
        key,
        parser);
  }

  /** The same page with a comment of its own, so that no cache knows it. */
  public static Page unseen(Page page) {
    byte[] mark = "<!-- %d -->".formatted(COPIES.incrementAndGet()).getBytes(UTF_8);
    return new Page(
        page.url(),
        page.fetchedAt(),
        Blob.wrap(Bytes.concat(page.body().toByteArray(), mark)),
        page.charset());
  }
}
