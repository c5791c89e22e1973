package dev.patchwright.fauxpost;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** Redesigns that move, respell or drop a card's fields. */
final class Fields {
  private static final List<List<Integer>> OTHER_ORDERS =
      List.of(
          List.of(0, 2, 1), List.of(1, 0, 2), List.of(1, 2, 0), List.of(2, 0, 1), List.of(2, 1, 0));

  private Fields() {}

  static void reorder(Draft draft, Dice dice) {
    List<Integer> order = dice.pick(OTHER_ORDERS);
    boolean tagsFirst = dice.flip();
    boolean companyFirst = dice.flip();
    for (Draft.Card card : draft.cards()) {
      List<Element> facts = card.facts();
      Element list = card.part("facts").empty();
      order.forEach(place -> list.appendChild(facts.get(place)).appendText(" "));
      if (tagsFirst) {
        list.before(card.part("tags"));
      }
      if (companyFirst) {
        card.part("names").prependChild(card.part("company"));
      }
    }
  }

  static void respellDates(Draft draft, Dice dice) {
    DateTimeFormatter format = dateFormat(dice);
    String label = dice.pick("", "Posted ", "Listed on ");
    String tag = dice.pick("time", "span");
    for (Draft.Card card : draft.cards()) {
      card.part("posted")
          .tagName(tag)
          .removeAttr("datetime")
          .text(label + format.format(card.job().posted()));
    }
  }

  static DateTimeFormatter dateFormat(Dice dice) {
    return DateTimeFormatter.ofPattern(
        dice.pick(
            "d MMMM uuuu",
            "MMMM d, uuuu",
            "EEE, d MMM uuuu",
            "dd.MM.uuuu",
            "MM/dd/uuuu",
            "dd/MM/uuuu",
            "uuuu/MM/dd"),
        Locale.US);
  }

  /** The field that the unrepairable edition with this seed has lost. */
  static String doomed(long seed) {
    return new Dice(seed, "doomed").pick("salary", "location", "company", "posted");
  }

  static void remove(Draft draft, String field) {
    for (Draft.Card card : draft.cards()) {
      switch (field) {
        case "location" -> card.facts().getFirst().remove();
        case "salary" -> card.facts().getLast().remove();
        case "company" -> card.element().select(".company, .logo").remove();
        default -> card.part(field).remove();
      }
    }
  }
}
