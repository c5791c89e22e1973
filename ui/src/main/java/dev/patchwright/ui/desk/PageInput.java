package dev.patchwright.ui.desk;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.store.Store;
import dev.patchwright.workflows.fetch.PageChoice;
import org.jspecify.annotations.Nullable;

/**
 * An address, and perhaps the page that is there.
 *
 * @param pushed where it is given, nothing is fetched and the address only resolves its links
 * @param charset of the site's pages, where the caller knows better than the site
 */
public record PageInput(String url, @Nullable Upload pushed, @Nullable String charset) {
  /** A page's raw bytes, with the charset that their sender named, if any. */
  public record Upload(Blob body, @Nullable String charset) {}

  public PageInput {
    url = Page.checkUrl(url);
  }

  public PageInput(String url, @Nullable Upload pushed) {
    this(url, pushed, null);
  }

  public Request request() {
    return Request.get(url).withCharset(charset);
  }

  @Nullable PageRef save(Store store) {
    return pushed == null
        ? null
        : new Page(
                url,
                store.now(),
                pushed.body(),
                pushed.charset() == null ? request().charsetOf(pushed.body()) : pushed.charset())
            .saveTo(store.blobs());
  }

  PageChoice choice(Store store) {
    return new PageChoice(request(), save(store));
  }
}
