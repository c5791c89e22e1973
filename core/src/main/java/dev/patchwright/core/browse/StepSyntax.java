package dev.patchwright.core.browse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.patchwright.core.Choices;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import dev.patchwright.core.page.Page;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Reads steps as they are written in YAML or JSON: a verb with its target, and options beside it.
 */
final class StepSyntax {
  private static final List<String> VERBS =
      List.of("goto", "click", "fill", "select", "wait", "scroll", "dialog", "download");
  static final String BOTTOM = "bottom";
  static final String ACCEPT = "accept";
  static final String DISMISS = "dismiss";
  private static final Duration LONGEST = Duration.ofMinutes(10);
  private static final int MOST_SCROLLS = 200;
  static final int USUAL_MAX_SIZE = 50 << 20;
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
    ObjectNode shown = StepWriter.write(step);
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
}
