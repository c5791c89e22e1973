package dev.patchwright.core.sandbox;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.page.PageRef;

/** A {@link Job} whose parser and page are among the blobs. */
public record JobRef(Hash parser, PageRef page, boolean traceNodes, int seed) {
  public Job load(Blobs blobs) {
    return new Job(Parser.load(blobs, parser), page.load(blobs), traceNodes, seed);
  }
}
