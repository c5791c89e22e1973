package dev.patchwright.activities.fetch;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Headers;
import okhttp3.Interceptor;
import okhttp3.Response;

/** The header with which a server asks for a pause. */
public final class RetryAfter {
  private static final Pattern SECONDS = Pattern.compile("\\d{1,15}");

  private RetryAfter() {}

  /** Seconds or a date (RFC 9110, 10.2.3); a date counts from the server's own clock. */
  public static Optional<Duration> in(Headers headers) {
    String value = requireNonNullElse(headers.get("Retry-After"), "");
    if (SECONDS.matcher(value).matches()) {
      return Optional.of(Duration.ofSeconds(Long.parseLong(value)));
    }
    Instant now = requireNonNullElse(headers.getInstant("Date"), Instant.now());
    return Optional.ofNullable(headers.getInstant("Retry-After"))
        .filter(until -> !until.isBefore(now))
        .map(until -> Duration.between(now, until));
  }

  /** OkHttp repeats a 503 that says "Retry-After: 0" even with retries off, and out of turn. */
  public static Response withoutInstantRetry(Interceptor.Chain chain) throws IOException {
    Response response = chain.proceed(chain.request());
    String wait = requireNonNullElse(response.header("Retry-After"), "");
    // It also throws on a number that is too large for an int.
    return wait.matches("0+|\\d{10,}")
        ? response.newBuilder().removeHeader("Retry-After").build()
        : response;
  }
}
