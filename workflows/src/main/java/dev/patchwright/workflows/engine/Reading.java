package dev.patchwright.workflows.engine;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Baseline;
import java.util.List;

/** What a parser gave on a page. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Reading {
  record Read(Baseline output, List<String> fields, Key likelyKey) implements Reading {}

  record Unread(String reason) implements Reading {}
}
