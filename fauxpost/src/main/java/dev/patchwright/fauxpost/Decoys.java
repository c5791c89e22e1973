package dev.patchwright.fauxpost;

import com.google.common.collect.Lists;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** The redesign that adds things that look like data. A reader can always tell them from it. */
final class Decoys {
  private enum Kind {
    ADVERTS,
    MOST_VIEWED,
    OLD_PAY
  }

  record Advert(String title, String sponsor, String pitch) {}

  private static final List<Advert> ADVERTS =
      List.of(
          new Advert("Polish your CV in an evening", "Inkling Résumés", "First review free"),
          new Advert("Practise the interview first", "Mockingjar", "Book a session"),
          new Advert("A desk that rises with you", "Tallgrass Furniture", "Ships in two days"));

  private Decoys() {}

  static void add(Draft draft, Dice dice) {
    for (Kind kind : dice.some(List.of(Kind.values()), 2)) {
      switch (kind) {
        case ADVERTS -> adverts(draft, dice);
        case MOST_VIEWED -> mostViewed(draft, dice);
        case OLD_PAY -> oldPay(draft, dice);
      }
    }
  }

  private static void adverts(Draft draft, Dice dice) {
    String marker = dice.pick("sponsored", "promoted", "partner");
    for (Advert advert : dice.some(ADVERTS, 2)) {
      Element listing = draft.listing();
      Element card =
          Jsoup.parseBodyFragment(Templates.render("advert", advert))
              .expectFirst(".job")
              .addClass(marker);
      int place = dice.below(4);
      if (place + 1 < listing.childrenSize()) {
        listing.child(place).after(card);
      } else {
        listing.appendChild(card);
      }
    }
    draft.style(
        ".%s { background: var(--tint); border: 1px dashed var(--accent); box-shadow: none; }"
            .formatted(marker));
  }

  private static void mostViewed(Draft draft, Dice dice) {
    Element box = Draft.element("aside", dice.pick("popular", "trending", "spotlight"));
    box.appendChild(
        Draft.element("h3", "count").text(dice.pick("Most viewed", "Popular this week")));
    Element shelf = box.appendElement("div").addClass("listing");
    for (Draft.Card card :
        draft.cards().stream().skip(draft.cards().size() / 3).limit(2 + dice.below(2)).toList()) {
      Element teaser = card.element().clone();
      teaser.select(".facts, .equity, .tags, .summary, .perks, .posted").remove();
      shelf.appendChild(teaser);
    }
    draft.document().expectFirst(".content").appendChild(box);
    draft.style(".%s { margin-top: 28px; }".formatted(box.className()));
  }

  private static void oldPay(Draft draft, Dice dice) {
    String tag = dice.pick("s", "del");
    int rise = 2_000 * (2 + dice.below(5));
    for (List<Draft.Card> three : Lists.partition(draft.cards(), 3)) {
      Job job = three.getFirst().job();
      Element old =
          Draft.element(tag, "was").text(job.edited(job.title(), job.salary() - rise).pay());
      three.getFirst().facts().getLast().prependText(" ").prependChild(old);
    }
    draft.style(".was { color: var(--soft); font-weight: 400; }");
  }
}
