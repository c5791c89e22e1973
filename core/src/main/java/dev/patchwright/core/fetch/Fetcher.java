package dev.patchwright.core.fetch;

/** Gets pages from other people's sites. Whatever the site or the network does is a result. */
public interface Fetcher {
  Fetch fetch(Request request);
}
