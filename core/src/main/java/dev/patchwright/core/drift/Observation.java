package dev.patchwright.core.drift;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Trace;
import java.util.List;
import java.util.Set;

/**
 * A new page, the live parser's run on it, and what the source looked like while it was healthy.
 *
 * @param baselines newest first, at least one, with retired fields taken out
 * @param baselineTrace the live parser's trace on the newest baseline's page
 * @param retired fields that an operator has given up on
 */
public record Observation(
    Page page,
    Run run,
    Key key,
    List<Snapshot> baselines,
    Trace baselineTrace,
    Set<String> retired) {}
