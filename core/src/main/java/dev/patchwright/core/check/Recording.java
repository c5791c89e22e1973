package dev.patchwright.core.check;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.repair.Handover;

/** What came of recording a check. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Recording {
  record Recorded(Check check, Handover handover) implements Recording {}

  /** The source changed while the page was being judged. Judge it again, on these grounds. */
  record Outdated(Grounds grounds) implements Recording {}
}
