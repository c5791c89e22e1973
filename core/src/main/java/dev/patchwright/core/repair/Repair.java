package dev.patchwright.core.repair;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mending of one break, as the store holds it. The workflow drives it; the store is the judge
 * of what has taken effect.
 *
 * @param conclusion of the last search; null until the first has ended
 */
public record Repair(
    String id,
    String source,
    Instant openedAt,
    Dossier dossier,
    Status status,
    List<Attempt> attempts,
    @Nullable Conclusion conclusion,
    Cost cost) {
  /**
   * The state, and how it came about.
   *
   * @param reason one sentence
   * @param by who brought it about, where a person did
   */
  public record Status(State state, Instant at, String reason, @Nullable String by) {}

  public static Repair open(String id, String source, Instant at, Dossier dossier) {
    Status status = new Status(State.WORKING, at, dossier.judgement().reason(), null);
    return new Repair(id, source, at, dossier, status, List.of(), null, Cost.NONE);
  }

  public State state() {
    return status.state();
  }

  /** The proven patch, which stays while a person's own is being tried. */
  public @Nullable Attempt proposal() {
    return conclusion instanceof Conclusion.Proposal(Attempt attempt) ? attempt : null;
  }

  public Repair with(Dossier changed) {
    return new Repair(id, source, openedAt, changed, status, attempts, conclusion, cost);
  }

  public Repair with(Status changed) {
    return new Repair(id, source, openedAt, dossier, changed, attempts, conclusion, cost);
  }

  public Repair withConclusion(@Nullable Conclusion changed) {
    return new Repair(id, source, openedAt, dossier, status, attempts, changed, cost);
  }

  public Repair withAttempts(List<Attempt> changed) {
    return new Repair(id, source, openedAt, dossier, status, changed, conclusion, cost);
  }

  public Repair with(Cost changed) {
    return new Repair(id, source, openedAt, dossier, status, attempts, conclusion, changed);
  }
}
