package dev.patchwright.workflows.fetch;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Clearance;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.browse.Dispatch;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.List;

/** Fetches from a workflow. It waits for a host's turn on a timer, which holds no thread. */
public final class Fetching {
  /** How long a caller of the API is kept waiting for a host's turn. */
  public static final Duration CALLER_WAITS = Duration.ofMinutes(1);

  private final FetchActivities fetcher =
      Stubs.remote(FetchActivities.class, Duration.ofMinutes(3));

  private final Dispatch browser = new Dispatch();
  private final String source;

  /** For pages that belong to no source. */
  public Fetching() {
    this("");
  }

  /** A browser's runs are kept under the source's name. */
  public Fetching(String source) {
    this.source = source;
  }

  /** Never {@link Fetched.Later} or {@link Fetched.Cleared}. */
  public Fetched fetch(Request request, Duration patience) {
    Fetched fetched = inTurn(request, patience);
    return fetched instanceof Fetched.Cleared(Clearance clearance)
        ? browser.browse(source, request, clearance, patience)
        : fetched;
  }

  /** What a model had to do for the pages so far. */
  public List<BrowserRun.Healing> healings() {
    return browser.healings();
  }

  /** Waits for the host's turn. A request for a browser is only cleared in it. */
  public Fetched inTurn(Request request, Duration patience) {
    Duration left = patience;
    while (true) {
      Fetched fetched = fetcher.fetch(request);
      if (!(fetched instanceof Fetched.Later(Duration after))) {
        return fetched;
      }
      left = left.minus(after);
      if (left.isNegative()) {
        return new Fetched.Missed(
            Outcome.BLOCKED,
            "The site may not be asked again for another %s.".formatted(Spans.rough(after)));
      }
      Workflow.sleep(after);
    }
  }

  /** The page that the caller pushed, or else the one at the address. */
  public PageRef require(PageChoice choice) {
    if (choice.pushed() != null) {
      return choice.pushed();
    }
    Fetched fetched = fetch(choice.request(), CALLER_WAITS);
    if (fetched instanceof Fetched.Got got) {
      return got.page();
    }
    String cause = fetched instanceof Fetched.Missed missed ? missed.reason() : "It sent no page.";
    throw Refusals.toFailure(
        Refusal.unprocessable(
            "%s could not be fetched. %s".formatted(choice.request().url(), cause)));
  }
}
