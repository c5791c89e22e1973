package dev.patchwright.activities.model;

import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.Tokens;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The port behind which a model lies. One call is one request: retries are the caller's. */
interface ModelClient {
  /**
   * A reply, which is paid for however it ended.
   *
   * @param used null where the service sent no count
   */
  record Completion(Answer.Ending ending, String text, @Nullable Tokens used) {}

  /**
   * Asks once.
   *
   * @param room the most output tokens, thinking included
   */
  Completion complete(String model, Prompt prompt, int room) throws IOException;
}
