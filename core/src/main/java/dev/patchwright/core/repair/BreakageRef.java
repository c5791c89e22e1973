package dev.patchwright.core.repair;

import com.google.common.collect.ImmutableSet;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Revisit;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Breakage} whose parts are among the blobs.
 *
 * @param confirmed null until a person has given rows
 * @param others more pages of the same source, none of which may refute a patch
 */
public record BreakageRef(
    Hash live,
    PageRef page,
    Evidence evidence,
    @Nullable Hash confirmed,
    List<Baseline> oldLayout,
    List<Revisit> others) {
  public static BreakageRef of(Hash live, PageRef page, Evidence evidence) {
    return new BreakageRef(live, page, evidence, null, List.of(), List.of());
  }

  /** The same break, as one of the other pages shows it. */
  public BreakageRef on(Revisit other) {
    return of(live, other.now(), evidence.withBaselines(List.of(other.before())));
  }

  /**
   * The same break on the other page that refuted the attempt, if the redesign has reached that.
   */
  public Optional<BreakageRef> whereRefuted(Attempt attempt) {
    return others.stream()
        .filter(other -> other.now().url().equals(attempt.refutedOn()) && !other.unbroken())
        .findFirst()
        .map(other -> on(other).withOldLayout(oldLayout));
  }

  public Breakage load(Blobs blobs) {
    Set<String> retired = ImmutableSet.copyOf(evidence.retired());
    return new Breakage(
        Parser.load(blobs, live),
        page.load(blobs),
        evidence.key(),
        evidence.load(blobs),
        confirmed == null ? List.of() : blobs.getRows(confirmed),
        retired,
        oldLayout.stream().map(seen -> seen.load(blobs, retired)).toList());
  }

  public BreakageRef withOldLayout(List<Baseline> pages) {
    return new BreakageRef(live, page, evidence, confirmed, pages, others);
  }

  public BreakageRef withConfirmed(Hash rows) {
    return new BreakageRef(live, page, evidence, rows, oldLayout, others);
  }
}
