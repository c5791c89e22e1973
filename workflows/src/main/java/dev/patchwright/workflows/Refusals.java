package dev.patchwright.workflows;

import com.google.common.base.Throwables;
import dev.patchwright.core.Refusal;
import io.temporal.failure.ApplicationErrorCategory;
import io.temporal.failure.ApplicationFailure;
import java.util.Optional;

/** Carries a {@link Refusal} through Temporal: it is never retried, and keeps its kind. */
public final class Refusals {
  private static final String TYPE = "Refusal";

  private Refusals() {}

  public static ApplicationFailure toFailure(Refusal refusal) {
    // Benign, so that someone's typing mistake is not logged as a fault.
    return ApplicationFailure.newBuilder()
        .setMessage(refusal.getMessage())
        .setType(TYPE)
        .setDetails(refusal.kind())
        .setNonRetryable(true)
        .setCategory(ApplicationErrorCategory.BENIGN)
        .build();
  }

  public static Optional<Refusal> within(Throwable failure) {
    return applicationFailure(failure)
        .filter(cause -> cause.getType().equals(TYPE))
        .map(cause ->
            new Refusal(cause.getDetails().get(Refusal.Kind.class), cause.getOriginalMessage()));
  }

  /** What went wrong, without the layers that Temporal wraps around it. */
  public static String reason(Throwable failure) {
    return applicationFailure(failure)
        .map(ApplicationFailure::getOriginalMessage)
        .filter(message -> !message.isBlank())
        .orElseGet(() -> Throwables.getRootCause(failure).toString());
  }

  private static Optional<ApplicationFailure> applicationFailure(Throwable failure) {
    return Throwables.getCausalChain(failure).stream()
        .filter(ApplicationFailure.class::isInstance)
        .map(ApplicationFailure.class::cast)
        .findFirst();
  }
}
