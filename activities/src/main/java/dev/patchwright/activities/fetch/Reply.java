package dev.patchwright.activities.fetch;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.blob.Blob;
import java.time.Duration;
import java.util.Set;
import okhttp3.Headers;
import okhttp3.MediaType;
import org.jspecify.annotations.Nullable;

/**
 * One answer of a server.
 *
 * @param body decompressed, and read only for a success
 * @param overLimit whether the body goes on beyond what was read
 */
record Reply(int status, Headers headers, Blob body, boolean overLimit) {
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  boolean isRedirect() {
    return REDIRECTS.contains(status);
  }

  boolean isSuccess() {
    return status / 100 == 2;
  }

  /** Cloudflare and AWS mark their challenge pages, whatever the status. */
  boolean isChallenge() {
    return "challenge".equals(headers.get("cf-mitigated"))
        || headers.get("x-amzn-waf-action") != null;
  }

  @Nullable String charset() {
    MediaType type = MediaType.parse(requireNonNullElse(headers.get("Content-Type"), ""));
    return type == null ? null : type.parameter("charset");
  }

  @Nullable Duration retryAfter() {
    return RetryAfter.in(headers).orElse(null);
  }
}
