package dev.patchwright.core.repair;

/**
 * What a proposal must be verified against just before it goes live.
 *
 * @param breakage on the newest drifted page, with every sighting of the old layout
 */
public record Finale(BreakageRef breakage, Attempt proposal, boolean provenAlready) {}
