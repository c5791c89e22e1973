package dev.patchwright.core.browse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a browser does. It is stored as people write it, such as <code>
 * {click: "#search", popup: true, timeout: 1m}</code>.
 *
 * @param overlay a loading overlay that must clear before the step, and after it
 * @param optional whether the step is skipped where its element or dialog does not appear
 */
public record BrowserStep(
    Action action,
    @Nullable String name,
    Duration timeout,
    @Nullable String overlay,
    boolean optional) {

  /** Throws a {@link Refusal} that says what is wrong with the step. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static BrowserStep read(JsonNode written) {
    return StepSyntax.step(written);
  }

  public static BrowserStep of(Action action) {
    return new BrowserStep(action, null, StepSyntax.usualTimeout(action, false), null, false);
  }

  public static BrowserStep optional(Action action) {
    return new BrowserStep(action, null, StepSyntax.usualTimeout(action, true), null, true);
  }

  /** The step as it is written, without what is only the default. */
  @JsonValue
  public JsonNode written() {
    return StepWriter.write(this);
  }

  /** Its name, or else its verb and target. It never holds a value that is typed in. */
  public String title() {
    Map.Entry<String, JsonNode> verb = written().properties().iterator().next();
    return name != null ? name : verb.getKey() + " " + verb.getValue().asText();
  }
}
