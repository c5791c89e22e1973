package dev.patchwright.core.repair;

import org.jspecify.annotations.Nullable;

/**
 * Who a signal says it is from.
 *
 * @param ticket the id of the {@link Ticket} that vouches for it, if any
 */
public record Sender(@Nullable String by, @Nullable String ticket) {}
