package dev.patchwright.cli.folder;

import static java.util.stream.Collectors.joining;

import dev.patchwright.ui.desk.Plan;
import java.util.List;
import java.util.stream.Stream;

/**
 * A plan as lines that start with a mark: + added, ~ changed, - deleted, = left alone, ! refused.
 */
final class PlanText {
  private static final int NAMES_SHOWN = 10;

  private PlanText() {}

  static Stream<String> of(Fan.Result result) {
    Plan plan = result.plan();
    if (plan == null) {
      return Stream.of("! " + result.failure());
    }
    if (plan.added()) {
      return Stream.of(
          "+ %s: %s".formatted(plan.source(), result.files().declared().request().url()));
    }
    return Stream.concat(
        plan.settings().stream().map(setting -> "~ %s: %s".formatted(plan.source(), setting)),
        plan.parsers().stream()
            .filter(parser -> parser.standing() != Plan.Standing.SAME)
            .map(parser ->
                "%s %s: %s".formatted(mark(parser.standing()), parser.source(), parser.note())));
  }

  static Stream<String> ofFileless(List<String> sources, boolean prune) {
    if (prune || sources.isEmpty()) {
      return sources.stream().map("- %s: It has no file, and is deleted."::formatted);
    }
    String names = sources.stream().limit(NAMES_SHOWN).collect(joining(", "));
    String more =
        sources.size() > NAMES_SHOWN ? " and %d more".formatted(sources.size() - NAMES_SHOWN) : "";
    return Stream.of(
        "= %s%s: No file here. Left alone, unless you --prune.".formatted(names, more));
  }

  private static String mark(Plan.Standing standing) {
    return switch (standing) {
      case SAME, BEHIND -> "=";
      case EDITED, PROPOSED -> "~";
      case REFUSED -> "!";
    };
  }
}
