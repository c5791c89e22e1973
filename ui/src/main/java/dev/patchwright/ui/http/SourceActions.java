package dev.patchwright.ui.http;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.source.ModelUse;
import dev.patchwright.core.source.Source;
import dev.patchwright.ui.desk.SourceDesk;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What can be posted to a source, by verb. The API and the pages offer the same ones. */
public final class SourceActions {
  private SourceActions() {}

  /** Reads its parts, acts, and returns the source as it then stands. */
  public interface Action {
    Source apply(String name, Parts parts, String by);
  }

  public static Map<String, Action> of(SourceDesk sources) {
    return ImmutableMap.<String, Action>builder()
        .put("rollback", (name, _, by) -> sources.rollback(name, by))
        .put("accept", (name, parts, by) -> sources.accept(name, parts.optionalText("check"), by))
        .put("retire", (name, parts, by) -> sources.retire(name, parts.text("field"), by))
        .put("pause", (name, _, by) -> sources.pause(name, true, by))
        .put("resume", (name, _, by) -> sources.pause(name, false, by))
        .put(
            "empty-clears", (name, parts, by) -> sources.emptyClears(name, parts.flag("allow"), by))
        .put(
            "patchers",
            (name, parts, by) -> sources.patchers(name, Patcher.parseAll(parts.text("order")), by))
        .put(
            "models",
            (name, parts, by) -> sources.models(name, ModelUse.parse(parts.text("use")), by))
        .put(
            "auto-merge",
            (name, parts, by) -> sources.autoMerge(name, approvals(parts.text("after")), by))
        .buildOrThrow();
  }

  private static @Nullable Integer approvals(String text) {
    Integer count = Ints.tryParse(text);
    if (count == null && !text.equals("never")) {
      throw Refusal.badInput("The part \"after\" is a number of approvals in a row, or \"never\".");
    }
    return count;
  }
}
