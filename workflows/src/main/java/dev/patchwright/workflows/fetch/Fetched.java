package dev.patchwright.workflows.fetch;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.drift.Outcome;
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

  record Later(Duration after) implements Fetched {}

  record Missed(Outcome outcome, String reason) implements Fetched {}
}
