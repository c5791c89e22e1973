package dev.patchwright.activities.notice;

import com.slack.api.model.block.Blocks;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.composition.BlockCompositions;
import com.slack.api.model.block.composition.PlainTextObject;
import com.slack.api.util.json.GsonFactory;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.notice.SlackText;
import java.util.List;

/**
 * A message in Slack's blocks.
 *
 * @param text what a notification shows; it quotes nothing that was scraped
 */
record SlackMessage(String text, List<LayoutBlock> blocks) {
  private static final int LONGEST_HEADER = 150;

  static SlackMessage notice(Event event, String link) {
    String title =
        event.source()
            + ": "
            + switch (event.kind()) {
              case FLAGGED -> "needs a look";
              case EMPTIED -> "the list is empty";
              case CLEARED -> "back to normal";
              case ACCEPTED -> "its output was accepted";
              case RETIRED -> "a field was retired";
              default -> event.kind().toString().replace('_', ' ');
            };
    String by = event.by() == null ? "" : " By %s.".formatted(event.by());
    return new SlackMessage(
        title,
        List.of(
            header(title),
            paragraph(event.text() + by),
            link(link, event.kind() == Event.Kind.DELETED ? "Open the fleet" : "Open the source")));
  }

  Hash hash() {
    return Blob.of(GsonFactory.createSnakeCase().toJson(blocks)).hash();
  }

  static LayoutBlock header(String text) {
    return Blocks.header(header -> header.text(plain(text, LONGEST_HEADER)));
  }

  static LayoutBlock paragraph(String text) {
    return Blocks.section(section -> section.text(plain(text, SlackText.LONGEST)));
  }

  static LayoutBlock link(String address, String label) {
    return markup("<%s|%s>".formatted(SlackText.escaped(address), label));
  }

  /** Verbatim, or Slack would make links and mentions of bare addresses and of @channel. */
  static LayoutBlock markup(String escaped) {
    return Blocks.section(section ->
        section.text(BlockCompositions.markdownText(text -> text.text(escaped).verbatim(true))));
  }

  /** Slack refuses an empty text. */
  static PlainTextObject plain(String text, int longest) {
    return BlockCompositions.plainText(
        SlackText.fitted(text.isBlank() ? "-" : text, longest), false);
  }
}
