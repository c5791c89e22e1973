package dev.patchwright.activities.fetch;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.store.Store;
import dev.patchwright.workflows.fetch.FetchActivities;
import dev.patchwright.workflows.fetch.Fetched;

/** Fetches a page and keeps it out of the workflow's history. */
public final class FetchToBlobs implements FetchActivities {
  private final Fetcher fetcher;
  private final Store store;

  public FetchToBlobs(Fetcher fetcher, Store store) {
    this.fetcher = fetcher;
    this.store = store;
  }

  @Override
  public Fetched fetch(Request request) {
    return switch (fetcher.fetch(request)) {
      case Fetch.Got got -> new Fetched.Got(got.page().saveTo(store.blobs()), got.validators());
      case Fetch.NotModified _ -> new Fetched.NotModified(store.now());
      case Fetch.Cleared cleared -> new Fetched.Cleared(cleared.clearance());
      case Fetch.Later later -> new Fetched.Later(later.after());
      case Fetch.Blocked blocked -> new Fetched.Missed(Outcome.BLOCKED, blocked.reason());
      case Fetch.Failure failure -> new Fetched.Missed(Outcome.UNREACHABLE, failure.reason());
    };
  }
}
