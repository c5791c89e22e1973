package dev.patchwright.workflows.fetch;

import dev.patchwright.core.fetch.Request;
import io.temporal.activity.ActivityInterface;

@ActivityInterface
public interface FetchActivities {
  Fetched fetch(Request request);
}
