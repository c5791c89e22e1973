package dev.patchwright.core.source;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Patcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a source's file says of it, its parsers aside.
 *
 * @param key null leaves it as it is, or has it inferred
 * @param paused null leaves it as it is
 */
public record Declaration(
    Request request,
    @Nullable Cadence every,
    Crawl crawl,
    @Nullable Key key,
    List<Patcher> patchers,
    ModelUse models,
    boolean emptyClears,
    @Nullable Boolean paused) {
  /** Auto-merge is an operator's standing approval, so no file grants or withdraws it. */
  public Settings over(Settings old) {
    return new Settings(
        request,
        every,
        requireNonNullElse(paused, old.paused()),
        patchers,
        emptyClears,
        old.autoMerge(),
        models,
        old.origin(),
        crawl);
  }
}
