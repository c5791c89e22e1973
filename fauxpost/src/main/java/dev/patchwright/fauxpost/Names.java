package dev.patchwright.fauxpost;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Redesigns that keep the tree, and change what its classes and elements are called. */
final class Names {
  /** Every scraper of the cards relies on each of these classes. */
  private static final Map<String, List<String>> SYNONYMS =
      ImmutableMap.of(
          "listing", List.of("results", "openings", "board-grid", "role-list"),
          "job", List.of("posting", "vacancy", "role-card", "opening"),
          "company", List.of("employer", "org-name", "hiring-firm", "organisation"),
          "facts", List.of("meta", "key-points", "highlights", "at-a-glance"),
          "tags", List.of("skills", "chips", "keywords", "topics"));

  private record Swap(String selector, List<String> tags) {}

  private static final List<Swap> BREAKING_SWAPS =
      List.of(
          new Swap(".job h2", List.of("h3", "h4", "strong", "div")),
          new Swap(".facts, .fact", List.of("div", "span")),
          new Swap(".tags, .tag", List.of("div", "span")));

  private Names() {}

  static void renameSome(Draft draft, Dice dice) {
    Map<String, String> renamed = new HashMap<>();
    for (String name : dice.some(List.copyOf(SYNONYMS.keySet()), 2)) {
      renamed.put(name, dice.pick(requireNonNull(SYNONYMS.get(name))));
    }
    draft.renameClasses(name -> renamed.getOrDefault(name, name));
  }

  /** In the manner of Emotion, styled-components or CSS modules. */
  static void hashAll(Draft draft, Dice dice) {
    String pattern = dice.pick("css-HASH", "sc-HASH", "_HASH", "Board_NAME__HASH");
    int build = dice.below(Integer.MAX_VALUE);
    draft.renameClasses(name -> {
      String hash = Integer.toString((1 << 26) + new Dice(build, name).below(1 << 30), 36);
      return pattern.replace("HASH", hash).replace("NAME", name);
    });
  }

  static void swapTags(Draft draft, Dice dice) {
    for (Swap swap : dice.some(BREAKING_SWAPS, BREAKING_SWAPS.size())) {
      draft.document().select(swap.selector()).tagName(dice.pick(swap.tags()));
    }
    draft.document().select(".job").tagName(dice.pick("div", "section"));
    draft.document().select(".company").tagName(dice.pick("div", "span", "small"));
  }
}
