package dev.patchwright.core.repair;

/**
 * What a proposal must be verified against just before it goes live.
 *
 * @param breakage on the newest drifted page, with every sighting of the old layout
 */
public record Finale(BreakageRef breakage, Attempt proposal, boolean provenAlready) {
  /** Whether it holds every page of the old layout that the later one does. */
  public boolean covers(Finale later) {
    return later.breakage.oldLayout().stream()
        .allMatch(seen ->
            breakage.oldLayout().stream().anyMatch(known -> known.page().sameAs(seen.page())));
  }
}
