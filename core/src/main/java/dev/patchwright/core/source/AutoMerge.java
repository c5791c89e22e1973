package dev.patchwright.core.source;

/**
 * An operator's standing approval.
 *
 * @param after how many approvals in a row the source must have earned before it applies
 */
public record AutoMerge(String grantedBy, int after) {}
