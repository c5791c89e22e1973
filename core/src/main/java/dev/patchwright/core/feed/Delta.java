package dev.patchwright.core.feed;

import dev.patchwright.core.blob.Hash;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What one publication changed.
 *
 * @param number rises by one for each source; it is the feed's cursor
 * @param changes a list of {@link RecordChange} among the blobs
 * @param backfillOf the repair whose gap this fills, if any
 */
public record Delta(
    String source, long number, Instant at, Hash changes, int count, @Nullable String backfillOf) {}
