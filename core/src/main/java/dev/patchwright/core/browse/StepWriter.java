package dev.patchwright.core.browse;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.Spans;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a step as {@link StepSyntax} reads it, without what is only the default. */
final class StepWriter {
  private StepWriter() {}

  static ObjectNode write(BrowserStep step) {
    ObjectNode node = Json.MAPPER.createObjectNode();
    write(step.action(), node);
    put(node, "name", step.name(), null);
    put(node, "overlay", step.overlay(), null);
    put(node, "optional", step.optional(), false);
    Duration usual = StepSyntax.usualTimeout(step.action(), step.optional());
    put(node, "timeout", Spans.exact(step.timeout()), Spans.exact(usual));
    return node;
  }

  private static void write(Action action, ObjectNode node) {
    switch (action) {
      case Action.Goto(String url) -> node.put("goto", url);
      case Action.Click click -> {
        put(node.put("click", click.target()), "hover", click.hover(), null);
        put(node, "popup", click.popup(), false);
      }
      case Action.Fill fill ->
          put(
              node.put("fill", fill.target()).put("value", fill.value()),
              "origin",
              fill.origin(),
              null);
      case Action.Select(String target, String value) ->
          node.put("select", target).put("value", value);
      case Action.Wait(String target, boolean gone) ->
          put(node.put("wait", target), "gone", gone, false);
      case Action.Pause(Duration length) -> node.put("wait", Spans.exact(length));
      case Action.Scroll scroll ->
          put(
              node.put("scroll", requireNonNullElse(scroll.target(), StepSyntax.BOTTOM)),
              "times",
              scroll.times(),
              1);
      case Action.Dialog dialog -> {
        put(node.put("dialog", dialog.text()), "value", dialog.value(), null);
        put(
            node,
            "answer",
            dialog.accept() ? StepSyntax.ACCEPT : StepSyntax.DISMISS,
            StepSyntax.ACCEPT);
      }
      case Action.Download download -> {
        put(node.put("download", download.target()), "hover", download.hover(), null);
        put(node, "type", download.type().toString(), FileType.ANY.toString());
        put(node, "min_size", download.minSize(), 1);
        put(node, "max_size", download.maxSize(), StepSyntax.USUAL_MAX_SIZE);
      }
    }
  }

  private static void put(
      ObjectNode node, String key, @Nullable Object value, @Nullable Object usual) {
    if (!Objects.equals(value, usual)) {
      node.set(key, Json.MAPPER.valueToTree(value));
    }
  }
}
