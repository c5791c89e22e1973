package dev.patchwright.fauxpost;

import java.util.List;
import java.util.function.Function;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Redesigns after which a card's heading no longer reads as its title. */
final class Titles {
  private enum Split {
    LEVEL_BEFORE_HEADING,
    REST_AFTER_HEADING,
    BOTH_IN_HEADING
  }

  private Titles() {}

  static void split(Draft draft, Dice dice) {
    Split split = dice.pick(List.of(Split.values()));
    String levelClass = dice.pick("level", "seniority", "grade");
    String restClass = dice.pick("craft", "discipline", "role-name");
    for (Draft.Card card : draft.cards()) {
      Element level = Draft.element("span", levelClass).text(card.job().level());
      Element rest = Draft.element("span", restClass).text(card.job().craft());
      Element heading = card.part("job-title").empty();
      switch (split) {
        case LEVEL_BEFORE_HEADING ->
            heading.appendChild(rest).before(level).before(new TextNode(" "));
        case REST_AFTER_HEADING -> heading.appendChild(level).after(rest).after(new TextNode(" "));
        case BOTH_IN_HEADING -> heading.appendChild(level).appendChild(rest);
      }
    }
    draft.style(eyebrow("." + levelClass));
    draft.style(".%s { display: block; font: 650 1em/1.3 var(--display); }".formatted(restClass));
  }

  /** The heading stays where it was and stays full, but now says something else. */
  static void displace(Draft draft, Dice dice) {
    Function<Job, String> usurper =
        dice.pick(
            List.<Function<Job, String>>of(
                Job::team,
                job -> "Now hiring in " + job.location(),
                job -> job.team() + " · Ref " + job.id()));
    String tag = dice.pick("h3", "p", "div");
    String headingClass = dice.pick("kicker", "eyebrow", "overline");
    for (Draft.Card card : draft.cards()) {
      Element title = card.part("job-title").tagName(tag);
      title
          .before(Draft.element("h2", headingClass).text(usurper.apply(card.job())))
          .before(new TextNode(" "));
    }
    draft.style(eyebrow("." + headingClass));
  }

  private static String eyebrow(String selector) {
    return selector
        + " { display: block; color: var(--accent); font-size: 10.5px; font-weight: 700; letter-spacing: 0.07em; text-transform: uppercase; }";
  }
}
