package dev.patchwright.core.notice;

import dev.patchwright.core.blob.Hash;
import java.time.Instant;

/**
 * A repair's one message in Slack.
 *
 * @param channel with {@code ts}, what Slack knows it by
 * @param shown the hash of what it says now
 */
public record PostedMessage(
    String repair, String source, String channel, String ts, Hash shown, Instant at) {}
