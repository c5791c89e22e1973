package dev.patchwright.workflows;

import io.temporal.common.SearchAttributeKey;
import java.util.List;

/** What Temporal's Web UI shows and searches runs by. */
public final class Attributes {
  public static final SearchAttributeKey<String> SOURCE =
      SearchAttributeKey.forKeyword("PatchwrightSource");
  public static final SearchAttributeKey<String> STATE =
      SearchAttributeKey.forKeyword("PatchwrightState");
  public static final SearchAttributeKey<String> STAGE =
      SearchAttributeKey.forKeyword("PatchwrightStage");

  /** They must be registered as keywords before any workflow starts. */
  public static final List<String> NAMES =
      List.of(SOURCE.getName(), STATE.getName(), STAGE.getName());

  private Attributes() {}
}
