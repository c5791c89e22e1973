package dev.patchwright.core.repair;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Judgement;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a repair starts from. It is all that a replay needs.
 *
 * @param revision of the source when it broke; a patch is promoted only over this one
 * @param brokenRows what the live parser gave on the page that broke it
 * @param firstCheck the first one that went wrong, at {@code since}
 * @param model that writes the patches, where a replay names another than the configured one
 */
public record Dossier(
    long revision,
    BreakageRef breakage,
    Judgement judgement,
    Hash brokenRows,
    String firstCheck,
    Instant since,
    List<Patcher> patchers,
    @Nullable String model) {
  public Dossier with(BreakageRef changed) {
    return new Dossier(
        revision, changed, judgement, brokenRows, firstCheck, since, patchers, model);
  }

  /** What is null stays as it was. Naming a model alone asks for that model's patch. */
  public Dossier replayed(long atRevision, @Nullable List<Patcher> order, @Nullable String author) {
    List<Patcher> chosen =
        requireNonNullElse(order, author == null ? patchers : List.of(Patcher.MODEL));
    if (author != null && !chosen.contains(Patcher.MODEL)) {
      throw Refusal.badInput(
          "The model %s is named, but \"model\" is not among the patchers. Add it, or name no patchers."
              .formatted(author));
    }
    return new Dossier(
        atRevision,
        breakage,
        judgement,
        brokenRows,
        firstCheck,
        since,
        chosen,
        author == null ? model : author);
  }
}
