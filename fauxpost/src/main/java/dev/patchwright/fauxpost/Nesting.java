package dev.patchwright.fauxpost;

import com.google.common.collect.Lists;
import java.util.List;
import org.jsoup.nodes.Element;

/** Redesigns that put the same elements into another tree. */
final class Nesting {
  private enum Change {
    WRAP_CARDS,
    GROUP_CARDS,
    MOVE_COMPANY
  }

  private Nesting() {}

  static void change(Draft draft, Dice dice) {
    List<Change> changes = dice.some(List.of(Change.values()), 2);
    if (dice.flip()) {
      wrapMiddle(draft, dice.pick("job-body", "details", "card-main"));
    }
    for (Change change : changes) {
      switch (change) {
        case WRAP_CARDS -> group(draft, 1, dice.pick("cell", "slot", "grid-item"));
        case GROUP_CARDS -> group(draft, 2 + dice.below(3), dice.pick("row", "band", "cluster"));
        case MOVE_COMPANY -> moveCompany(draft, dice.pick("byline", "offered-by", "source"));
      }
    }
  }

  private static void group(Draft draft, int size, String name) {
    Element listing = draft.listing();
    List<Element> children = List.copyOf(listing.children());
    listing.empty();
    for (List<Element> group : Lists.partition(children, size)) {
      listing.appendChild(Draft.element("div", name).appendChildren(group)).appendText("\n");
    }
    draft.style(".%s { display: contents; }".formatted(name));
  }

  private static void wrapMiddle(Draft draft, String name) {
    for (Draft.Card card : draft.cards()) {
      Element body = Draft.element("div", name);
      body.appendChildren(card.element().select("> :not(.job-head, .job-foot)"));
      card.part("job-head").after(body);
    }
    draft.style(
        ".%s { display: grid; gap: 8px; padding-left: 12px; border-left: 2px solid var(--accent); }"
            .formatted(name));
  }

  private static void moveCompany(Draft draft, String name) {
    for (Draft.Card card : draft.cards()) {
      card.element().prependChild(Draft.element("div", name).appendChild(card.part("company")));
    }
    draft.style(
        ".%s .company { font-size: 11px; font-weight: 650; letter-spacing: 0.08em; text-transform: uppercase; }"
            .formatted(name));
  }
}
