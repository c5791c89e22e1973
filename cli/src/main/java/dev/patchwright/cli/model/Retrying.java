package dev.patchwright.cli.model;

import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.core.model.ModelReply;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.workflows.model.Dealings;
import dev.patchwright.workflows.model.ModelActivities;
import io.temporal.failure.ApplicationFailure;
import java.util.function.Supplier;

/** Does what Temporal's retries do, where there is no Temporal. */
final class Retrying implements ModelActivities {
  private final ModelActivities author;

  Retrying(ModelActivities author) {
    this.author = author;
  }

  @Override
  public Terms readTerms(String repair) {
    return author.readTerms(repair);
  }

  @Override
  public ModelReply diagnoseWithModel(Dealings dealings) {
    return retried(() -> author.diagnoseWithModel(dealings));
  }

  @Override
  public ModelReply patchWithModel(Dealings dealings) {
    return retried(() -> author.patchWithModel(dealings));
  }

  @Override
  public ModelReply mendSyntax(String repair, Patch patch, String error) {
    return retried(() -> author.mendSyntax(repair, patch, error));
  }

  private static ModelReply retried(Supplier<ModelReply> call) {
    for (int tried = 1; tried < TRIES; tried++) {
      try {
        return call.get();
      } catch (ApplicationFailure fault) {
        if (fault.isNonRetryable()) {
          throw fault;
        }
        Uninterruptibles.sleepUninterruptibly(
            requireNonNullElse(
                fault.getNextRetryDelay(), FIRST_PAUSE.multipliedBy(1L << (tried - 1))));
      }
    }
    return call.get();
  }
}
