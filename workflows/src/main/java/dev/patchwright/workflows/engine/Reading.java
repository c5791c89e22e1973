package dev.patchwright.workflows.engine;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Baseline;
import java.util.List;

/** What a parser gave on a page that has no baseline yet. */
public record Reading(Baseline output, List<String> fields, Key likelyKey) {}
