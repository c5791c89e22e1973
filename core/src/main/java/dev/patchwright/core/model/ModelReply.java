package dev.patchwright.core.model;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.blob.Hash;

/** What came of consulting a model. Faults of the service are failures instead, and are retried. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface ModelReply {
  /**
   * An answer in the form that was asked for.
   *
   * @param content a diagnosis or a parser, among the blobs
   */
  record Given(Hash content, String model, String note) implements ModelReply {}

  /** The answer was blocked, empty or malformed. Asking again may help. */
  record Unusable(String why) implements ModelReply {}

  /** Asking again would not help, as where a cap is met. */
  record Stopped(String why) implements ModelReply {}
}
