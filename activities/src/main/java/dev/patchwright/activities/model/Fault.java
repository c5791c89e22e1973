package dev.patchwright.activities.model;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import dev.patchwright.core.Spans;
import io.temporal.failure.ApplicationErrorCategory;
import io.temporal.failure.ApplicationFailure;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** What a failed call means: whether it may have been billed, and whether to try it again. */
final class Fault {
  private static final String TYPE = "ModelFault";

  /** A daily quota can ask for hours, and a repair that is working takes no help from a person. */
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  private static final Duration USUAL_WAIT = Duration.ofSeconds(20);

  private final Model model;
  private final List<Throwable> causes;

  Fault(Model model, IOException thrown) {
    this.model = model;
    this.causes = Throwables.getCausalChain(thrown);
  }

  boolean mayBeBilled() {
    return causes.stream()
        .noneMatch(cause ->
            cause instanceof ErrorReply
                || cause instanceof ConnectException
                || cause instanceof NoRouteToHostException
                || cause instanceof UnknownHostException
                || cause instanceof SSLHandshakeException);
  }

  /** It has no cause: Temporal would write that into the history, with whatever it quotes. */
  ApplicationFailure toFailure() {
    ErrorReply reply = Iterables.getFirst(Iterables.filter(causes, ErrorReply.class), null);
    if (reply != null) {
      return toFailure(reply);
    }
    if (causes.stream().anyMatch(InterruptedIOException.class::isInstance)) {
      return passing(
          "%s did not answer in time. If it is slow, raise PATCHWRIGHT_MODEL_TIMEOUT."
              .formatted(model.name()),
          null);
    }
    return passing(
        "No answer came from %s (%s). Check the network and %s."
            .formatted(model.name(), quote(causes.getLast()), model.endpoint().addressSetting()),
        null);
  }

  private ApplicationFailure toFailure(ErrorReply reply) {
    int status = reply.status();
    String said = "%s answered %d (%s).".formatted(model.name(), status, quote(reply));
    if (status == 429 || status == 408 || status >= 500) {
      Duration delay =
          status == 429 ? requireNonNullElse(reply.delay(), USUAL_WAIT) : reply.delay();
      return delay != null && delay.compareTo(LONGEST_WAIT) > 0
          ? lasting(
              "%s It asks for a wait of %s. Replay the repair then."
                  .formatted(said, Spans.rough(delay)))
          : passing(said + " Replay the repair later.", delay);
    }
    // The Gemini API answers a bad key with 400.
    if (status == 401 || status == 403 || (status == 400 && said.contains("API key"))) {
      boolean byProject =
          model.endpoint() instanceof Endpoint.Vertex vertex && vertex.project() != null;
      return lasting(
          "%s Check %s."
              .formatted(
                  said,
                  byProject
                      ? "GOOGLE_CLOUD_PROJECT and the credentials' roles"
                      : model.endpoint().key().setting()));
    }
    return lasting(
        "%s Check %s and %s."
            .formatted(said, model.role().setting("MODEL"), model.endpoint().addressSetting()));
  }

  private String quote(Throwable cause) {
    String message = requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    return Ascii.truncate(
        CharMatcher.whitespace().trimAndCollapseFrom(model.endpoint().key().scrub(message), ' '),
        300,
        "…");
  }

  /** The repair reports it if it lasts, so Temporal need not log each one as a warning. */
  private static ApplicationFailure passing(String message, @Nullable Duration delay) {
    return ApplicationFailure.newBuilder()
        .setType(TYPE)
        .setMessage(message)
        .setNextRetryDelay(delay)
        .setCategory(ApplicationErrorCategory.BENIGN)
        .build();
  }

  private static ApplicationFailure lasting(String message) {
    return ApplicationFailure.newNonRetryableFailure(message, TYPE);
  }
}
