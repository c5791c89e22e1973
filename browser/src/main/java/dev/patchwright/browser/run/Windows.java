package dev.patchwright.browser.run;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import dev.patchwright.core.fetch.Origins;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows the active window: the one that opened last, and on its closing the one before. */
final class Windows {
  private static final int MOST = 20;

  private final List<Page> open = new ArrayList<>();
  private final StepLog log;
  private @Nullable Page origin;

  Windows(BrowserContext context, StepLog log) {
    this.log = log;
    open.add(context.newPage());
    context.onPage(this::opened);
  }

  private void opened(Page page) {
    if (open.size() >= MOST) {
      page.close();
      return;
    }
    log.note("A window opened at " + StepLog.address(page.url()));
    open.add(page);
  }

  Page active() {
    if (open.removeIf(Page::isClosed)) {
      log.note("A window closed.");
    }
    if (open.isEmpty()) {
      throw new StepFailed(StepFailed.Kind.OTHER, "The site closed its last window.");
    }
    return open.getLast();
  }

  /**
   * The active window's main frame, and those of the same origin: an advert's is not the site's.
   */
  List<Frame> frames() {
    Page page = active();
    Stream<Frame> inner =
        page.frames().stream().filter(frame -> Origins.same(frame.url(), page.url()));
    return Stream.concat(Stream.of(page.mainFrame()), inner).distinct().toList();
  }

  /** Notes where a step acts, so that what it does to other windows can be told apart. */
  void actIn(Page page) {
    origin = page;
  }

  /** A site may load a named window again, where it would otherwise open one. */
  void loaded(Page page) {
    if (origin != null
        && open.indexOf(page) >= 0
        && origin.equals(page.opener())
        && open.remove(page)) {
      open.add(page);
    }
  }

  /** Whether another window has come to the front since the step acted. */
  boolean moved() {
    return !active().equals(origin);
  }

  /** Back to the window that the step acted in. */
  void closeNewer() {
    while (origin != null && !origin.isClosed() && moved()) {
      active().close();
    }
  }

  boolean isNewerThan(Page earlier) {
    return open.contains(earlier) && !active().equals(earlier);
  }

  boolean activeIsFirst() {
    return active().equals(open.getFirst());
  }
}
