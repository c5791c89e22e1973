package dev.patchwright.ui.http;

import com.google.common.base.Throwables;
import com.google.common.io.ByteStreams;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.database.StoreFailure;
import io.grpc.StatusRuntimeException;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An RFC 9457 problem document. */
public record Problem(String type, String title, int status, String detail) {
  private static final Logger LOG = LoggerFactory.getLogger(Problem.class);

  private static final long LINGER_BYTES = 4 * Parts.LARGEST_REQUEST;

  public static Problem of(HttpStatus status, String detail) {
    return new Problem("about:blank", status.getMessage(), status.getCode(), detail);
  }

  public static Problem of(Exception failure) {
    if (failure instanceof Refusal refusal) {
      return of(status(refusal.kind()), String.valueOf(refusal.getMessage()));
    }
    if (failure instanceof HttpResponseException refused) {
      return of(HttpStatus.forStatus(refused.getStatus()), String.valueOf(refused.getMessage()));
    }
    String cause = String.valueOf(Throwables.getRootCause(failure).getMessage());
    if (Throwables.getCausalChain(failure).stream().anyMatch(HttpException.class::isInstance)) {
      return cause.contains("exceeded")
          ? of(
              HttpStatus.CONTENT_TOO_LARGE,
              "The request is too large: %s. Send less.".formatted(cause))
          : of(HttpStatus.BAD_REQUEST, "The request can't be read: %s.".formatted(cause));
    }
    if (Throwables.getCausalChain(failure).stream()
            .anyMatch(StatusRuntimeException.class::isInstance)
        && !(failure instanceof StoreFailure)) {
      LOG.warn("A request could not reach Temporal: {}", cause);
      return of(
          HttpStatus.SERVICE_UNAVAILABLE,
          "Temporal did not take the request (%s). Try again once it is back.".formatted(cause));
    }
    LOG.error("A request failed", failure);
    return failure instanceof StoreFailure || failure instanceof UncheckedIOException
        ? of(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(failure.getMessage()))
        : of(
            HttpStatus.INTERNAL_SERVER_ERROR,
            "Patchwright met a fault: %s. Its log has the details.".formatted(cause));
  }

  /** The refusal that this stands for, as a client throws it again. */
  public Refusal toRefusal() {
    return new Refusal(
        Stream.of(Refusal.Kind.values())
            .filter(kind -> status(kind).getCode() == status)
            .findFirst()
            .orElse(Refusal.Kind.UNAVAILABLE),
        detail);
  }

  private static HttpStatus status(Refusal.Kind kind) {
    return switch (kind) {
      case BAD_INPUT -> HttpStatus.BAD_REQUEST;
      case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
      case NOT_FOUND -> HttpStatus.NOT_FOUND;
      case CONFLICT -> HttpStatus.CONFLICT;
      case UNPROCESSABLE -> HttpStatus.UNPROCESSABLE_CONTENT;
      case FORBIDDEN -> HttpStatus.FORBIDDEN;
      case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
    };
  }

  public void send(Context response) {
    response.status(status).contentType("application/problem+json");
    byte[] body = Json.write(this).getBytes(StandardCharsets.UTF_8);
    if (status == HttpStatus.BAD_REQUEST.getCode()
        || status == HttpStatus.CONTENT_TOO_LARGE.getCode()) {
      sendAndLinger(response, body);
    } else {
      response.result(body);
    }
  }

  /**
   * These can come before the request has been read. Closing on a client that is still sending
   * resets the connection and loses the answer, so the rest is let run out after it.
   */
  private static void sendAndLinger(Context call, byte[] body) {
    try {
      call.res().setContentLength(body.length);
      call.res().getOutputStream().write(body);
      call.res().flushBuffer();
      ByteStreams.exhaust(ByteStreams.limit(call.req().getInputStream(), LINGER_BYTES));
    } catch (IOException | IllegalStateException gone) {
      LOG.debug("A refused client has stopped sending", gone);
    }
  }
}
