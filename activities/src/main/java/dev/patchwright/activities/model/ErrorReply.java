package dev.patchwright.activities.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.patchwright.activities.fetch.RetryAfter;
import dev.patchwright.core.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** A reply with an error status. Both services' clients throw it, by way of {@link #client}. */
final class ErrorReply extends IOException {
  private static final long serialVersionUID = 1L;
  private static final long LONGEST_BODY = 64 << 10;

  private final int status;
  private final @Nullable Duration delay;

  private ErrorReply(int status, String message, @Nullable Duration delay) {
    super(message);
    this.status = status;
    this.delay = delay;
  }

  /**
   * It repeats no request by itself, since each may be billed, and follows no redirect, which would
   * take the key along. A call takes seconds, so a kept connection could only go stale.
   */
  static OkHttpClient client(Duration timeout) {
    return new OkHttpClient.Builder()
        .retryOnConnectionFailure(false)
        .followRedirects(false)
        .connectionPool(new ConnectionPool(0, 1, TimeUnit.SECONDS))
        .readTimeout(timeout)
        .callTimeout(timeout)
        .addNetworkInterceptor(ErrorReply::intercept)
        .build();
  }

  private static Response intercept(Interceptor.Chain chain) throws IOException {
    // At this level a compressed body would not be unpacked yet.
    Response response =
        chain.proceed(chain.request().newBuilder().removeHeader("Accept-Encoding").build());
    if (response.isSuccessful()) {
      return response;
    }
    try (response) {
      JsonNode error = error(response.peekBody(LONGEST_BODY).string());
      String message =
          error.isTextual() ? error.asText() : error.path("message").asText(response.message());
      throw new ErrorReply(
          response.code(),
          message,
          retryInfo(error).or(() -> RetryAfter.in(response.headers())).orElse(null));
    }
  }

  private static JsonNode error(String body) {
    try {
      JsonNode json = Json.MAPPER.readTree(body);
      return json.has("error") ? json.path("error") : json;
    } catch (JsonProcessingException _) {
      return MissingNode.getInstance();
    }
  }

  /** Google names the delay among the error's details. */
  private static Optional<Duration> retryInfo(JsonNode error) {
    return Optional.of(error.findPath("retryDelay").asText())
        .filter(delay -> delay.matches("\\d{1,9}(\\.\\d{1,9})?s"))
        .map(delay -> Duration.parse("PT" + delay));
  }

  int status() {
    return status;
  }

  /** How long the service asks us to wait. */
  @Nullable Duration delay() {
    return delay;
  }
}
