package dev.patchwright.workflows.fetch;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Clearance;
import dev.patchwright.core.fetch.Validators;
import dev.patchwright.core.page.PageRef;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A {@code Fetch} whose page is among the blobs. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Fetched {
  record Got(PageRef page, @Nullable Validators validators) implements Fetched {}

  record NotModified(Instant at) implements Fetched {}

  record Cleared(Clearance clearance) implements Fetched {}

  record Later(Duration after) implements Fetched {}

  record Missed(Outcome outcome, String reason) implements Fetched {}

  /** The page that came, or the earlier one where the site says that it has not changed. */
  default @Nullable Got orUnchanged(@Nullable Got earlier) {
    if (this instanceof NotModified(Instant at) && earlier != null) {
      PageRef page = earlier.page();
      return new Got(
          new PageRef(page.url(), at, page.body(), page.charset()), earlier.validators());
    }
    return this instanceof Got got ? got : null;
  }

  /** For a fetch that brought no page. */
  default Inspection asInspection() {
    return this instanceof Missed(Outcome outcome, String reason)
        ? Inspection.withoutPage(outcome, reason)
        : Inspection.withoutPage(Outcome.UNREACHABLE, "The site sent no page.");
  }
}
