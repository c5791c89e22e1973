package dev.patchwright.ui.smell;

import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.State;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Healing is a smell: where repairs point to something that a repair does not cure.
 *
 * @param total every breakage of the period
 * @param repeaters sources that keep breaking, worst first
 * @param incidents breakages of several sources with one cause, newest first
 */
public record Smells(
    Instant since, Toll total, List<Repeater> repeaters, List<SharedIncident> incidents) {
  public static final Duration USUAL_PERIOD = Duration.ofDays(30);

  /**
   * What some breakages cost. A breakage counts once, however often its repair was replayed or
   * superseded.
   *
   * @param open the breakages whose repair has not ended
   * @param inRepair from each first drifted check to the end of its last repair, added up
   */
  public record Toll(int breakages, int open, Duration inRepair, Cost cost) {}

  public record Repeater(String source, String lastRepair, Instant lastBroke, Toll toll) {}

  /** The hosts and the dead selectors are those that at least two of its sources share. */
  public record SharedIncident(
      Instant began,
      List<String> hosts,
      List<String> deadSelectors,
      List<Member> members,
      Toll toll) {}

  public record Member(String source, String repair, State state) {}
}
