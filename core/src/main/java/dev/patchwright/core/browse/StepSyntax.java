package dev.patchwright.core.browse;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.patchwright.core.Choices;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import dev.patchwright.core.page.Page;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Steps as they are written in YAML or JSON: a verb with its target, and options beside it. */
final class StepSyntax {
  private static final List<String> VERBS =
      List.of("goto", "click", "fill", "select", "wait", "scroll", "dialog", "download");
  private static final String BOTTOM = "bottom";
  private static final String ACCEPT = "accept";
  private static final String DISMISS = "dismiss";
  private static final Duration LONGEST = Duration.ofMinutes(10);
  private static final int MOST_SCROLLS = 200;
  private static final int USUAL_MAX_SIZE = 50 << 20;
  private static final int HIGHEST_MAX_SIZE = 200 << 20;

  private StepSyntax() {}

  static Duration usualTimeout(Action action, boolean optional) {
    return Duration.ofSeconds(optional ? 2 : action instanceof Action.Download ? 120 : 30);
  }

  static Browsing browsing(JsonNode node) {
    Written settings = new Written(node);
    JsonNode list = node.isObject() ? settings.get("steps") : node;
    if (!list.isArray()) {
      throw Refusal.badInput("The steps must be a list, such as [{\"click\": \"#search\"}].");
    }
    List<BrowserStep> steps = new ArrayList<>();
    for (JsonNode step : list) {
      try {
        steps.add(step(step));
      } catch (Refusal wrong) {
        throw Refusal.badInput("Step %d: %s".formatted(steps.size() + 1, wrong.getMessage()));
      }
    }
    Browsing browsing =
        new Browsing(
            steps,
            settings.text("overlay"),
            settings.flag("repeatable"),
            settings.flag("self_healing"));
    settings.refuseOtherKeys();
    return browsing;
  }

  static BrowserStep step(JsonNode node) {
    Written written = new Written(node);
    Action action = action(verbOf(node), written);
    boolean optional = written.flag("optional");
    String timeout = written.text("timeout");
    BrowserStep step =
        new BrowserStep(
            action,
            written.text("name"),
            timeout == null ? usualTimeout(action, optional) : span(timeout),
            written.text("overlay"),
            optional);
    written.refuseOtherKeys();
    ObjectNode shown = write(step);
    if (shown.without("value").toString().contains("${")) {
      throw Refusal.badInput("Only a step's \"value\" may name a secret. The rest is logged.");
    }
    return step;
  }

  private static String verbOf(JsonNode node) {
    List<String> verbs = VERBS.stream().filter(node::has).toList();
    if (verbs.size() > 1) {
      throw Refusal.badInput(
          "A step does one thing, and this has %s. Start each with its own dash."
              .formatted(String.join(" and ", verbs)));
    }
    if (verbs.isEmpty()) {
      String first = node.propertyStream().map(Map.Entry::getKey).findFirst().orElse("");
      throw Refusal.badInput(
          "A step needs a verb, as in click: \"#search\". " + Choices.hint(first, VERBS));
    }
    return verbs.getFirst();
  }

  private static Action action(String verb, Written step) {
    String target = step.required(verb);
    if (target.isBlank()) {
      throw Refusal.badInput("\"%s\" is empty. Say what the step is about.".formatted(verb));
    }
    return switch (verb) {
      case "goto" -> new Action.Goto(address(target));
      case "click" -> new Action.Click(target, step.text("hover"), step.flag("popup"));
      case "fill" -> new Action.Fill(target, step.required("value"), step.text("origin"));
      case "select" -> new Action.Select(target, step.required("value"));
      // No selector starts with a digit.
      case "wait" ->
          Character.isDigit(target.charAt(0))
              ? new Action.Pause(span(target))
              : new Action.Wait(target, step.flag("gone"));
      case "scroll" ->
          target.equals(BOTTOM)
              ? new Action.Scroll(null, step.count("times", 1, MOST_SCROLLS))
              : new Action.Scroll(target, 1);
      case "dialog" ->
          new Action.Dialog(
              target,
              step.choice("answer", ACCEPT, new String[] {ACCEPT, DISMISS}).equals(ACCEPT),
              step.text("value"));
      default -> download(target, step);
    };
  }

  private static Action download(String target, Written step) {
    int most = step.size("max_size", USUAL_MAX_SIZE, HIGHEST_MAX_SIZE);
    int least = step.size("min_size", 1, HIGHEST_MAX_SIZE);
    if (least > most) {
      throw Refusal.badInput("No file can pass: \"min_size\" is over \"max_size\". Lower it.");
    }
    FileType type = step.choice("type", FileType.ANY, FileType.values());
    return new Action.Download(target, step.text("hover"), type, least, most);
  }

  private static String address(String target) {
    return target.matches("(?s)[^/?#]*:.*") ? Page.checkUrl(target) : target;
  }

  private static Duration span(String text) {
    Duration span = Spans.parse(text);
    if (span.compareTo(LONGEST) > 0) {
      throw Refusal.badInput("A step may take %s, not %s.".formatted(Spans.exact(LONGEST), text));
    }
    return span;
  }

  static ObjectNode write(BrowserStep step) {
    ObjectNode node = Json.MAPPER.createObjectNode();
    write(step.action(), node);
    put(node, "name", step.name(), null);
    put(node, "overlay", step.overlay(), null);
    put(node, "optional", step.optional(), false);
    Duration usual = usualTimeout(step.action(), step.optional());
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
              node.put("scroll", requireNonNullElse(scroll.target(), BOTTOM)),
              "times",
              scroll.times(),
              1);
      case Action.Dialog dialog -> {
        put(node.put("dialog", dialog.text()), "value", dialog.value(), null);
        put(node, "answer", dialog.accept() ? ACCEPT : DISMISS, ACCEPT);
      }
      case Action.Download download -> {
        put(node.put("download", download.target()), "hover", download.hover(), null);
        put(node, "type", download.type().toString(), FileType.ANY.toString());
        put(node, "min_size", download.minSize(), 1);
        put(node, "max_size", download.maxSize(), USUAL_MAX_SIZE);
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
