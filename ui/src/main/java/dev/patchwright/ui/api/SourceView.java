package dev.patchwright.ui.api;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.source.AutoMerge;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source as the API gives it.
 *
 * @param repair the open one's id
 * @param count how many records are served, as they were at {@code lastGood}
 * @param models whether its pages may be shown to models
 */
public record SourceView(
    String name,
    int version,
    Outcome outcome,
    @Nullable String repair,
    String reason,
    String url,
    Origin origin,
    @Nullable String every,
    boolean paused,
    Key key,
    List<String> retired,
    Instant lastChecked,
    Instant lastGood,
    int count,
    List<Patcher> patchers,
    boolean models,
    boolean emptyClears,
    @Nullable AutoMerge autoMerge) {
  static SourceView of(Source source) {
    Settings settings = source.settings();
    return new SourceView(
        source.name(),
        source.live().version(),
        source.health().outcome(),
        source.openRepair(),
        source.health().reason(),
        settings.request().url(),
        settings.origin(),
        settings.every() == null ? null : settings.every().toString(),
        settings.paused(),
        source.evidence().key(),
        source.evidence().retired(),
        source.health().at(),
        source.published().at(),
        source.published().count(),
        settings.patchers(),
        settings.allowsModels(),
        settings.emptyClears(),
        settings.autoMerge());
  }
}
