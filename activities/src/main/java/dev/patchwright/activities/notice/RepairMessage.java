package dev.patchwright.activities.notice;

import static dev.patchwright.activities.notice.SlackMessage.paragraph;
import static dev.patchwright.activities.notice.SlackMessage.plain;
import static java.util.Comparator.comparing;

import com.google.common.base.Ascii;
import com.slack.api.model.block.Blocks;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.composition.ConfirmationDialogObject;
import com.slack.api.model.block.composition.TextObject;
import com.slack.api.model.block.element.BlockElement;
import com.slack.api.model.block.element.BlockElements;
import dev.patchwright.core.notice.Choice;
import dev.patchwright.core.notice.SlackText;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import java.util.ArrayList;
import java.util.List;

/** A repair as Slack shows it: the proof in brief, the diff, and the buttons while it waits. */
final class RepairMessage {
  private static final int LONGEST_ACCOUNT = 700;

  /** Short enough to leave room for what follows, however much of it needs escaping. */
  private static final int LONGEST_NOTE = 500;

  private static final int LONGEST_LABEL = 75;
  private static final int LONGEST_QUESTION = 300;
  private static final int LONGEST_REASON = 500;
  private static final int MOST_FIELDS = 10;
  private static final int MOST_DIFF_BLOCKS = 3;
  private static final String FENCE = "```";

  private final Repair repair;
  private final Store store;
  private final String link;
  private final List<LayoutBlock> blocks = new ArrayList<>();

  RepairMessage(Repair repair, Store store, String link) {
    this.repair = repair;
    this.store = store;
    this.link = link;
  }

  SlackMessage build() {
    String title = repair.source() + ": " + headline();
    blocks.add(SlackMessage.header(title));
    blocks.add(
        Blocks.section(section ->
            section.text(
                plain("What broke: " + repair.dossier().judgement().account(), LONGEST_ACCOUNT))));
    String by = repair.status().by();
    blocks.add(paragraph(repair.status().reason() + (by == null ? "" : " By %s.".formatted(by))));
    Attempt proposal = repair.proposal();
    if (proposal != null && repair.state() == State.AWAITING_APPROVAL) {
      addProof(proposal);
      addDiff(store.blobs().get(proposal.diff()).utf8().lines().skip(2).toList());
      store
          .find(Tables.REVIEWS, Review.id(repair.id(), proposal.patch().sha256()))
          .ifPresent(review ->
              blocks.add(
                  paragraph(
                      "Review by %s (advisory): %s".formatted(review.reviewer(), review.brief()))));
    }
    blocks.add(
        SlackMessage.link(
            link,
            repair.state().waiting() && proposal == null
                ? "Give example rows, or a fix of your own"
                : "Open the repair"));
    if (repair.state().waiting()) {
      addButtons();
    }
    return new SlackMessage(title, List.copyOf(blocks));
  }

  private String headline() {
    return switch (repair.state()) {
      case WORKING -> "a repair is under way";
      case AWAITING_APPROVAL -> "a proven fix awaits approval";
      case NEEDS_EXAMPLES -> "a repair needs a few example rows";
      case UNPROVEN -> "no fix could be proven";
      case SHIPPED -> "the fix is live";
      case REJECTED -> "the repair was rejected";
      case SUPERSEDED -> "the repair was superseded";
      case RECOVERED -> "it works again without a fix";
    };
  }

  private void addProof(Attempt proposal) {
    List<Proof.Reach> all = store.blobs().getJson(proposal.proof(), Proof.class).fields();
    // Where not all fit, those with the least behind them matter most.
    List<TextObject> fields =
        all.stream()
            .sorted(comparing(Proof.Reach::probed).thenComparingInt(Proof.Reach::checked))
            .limit(MOST_FIELDS)
            .<TextObject>map(field ->
                plain(
                    "%s: %d checked, %d filled%s"
                        .formatted(
                            field.field(),
                            field.checked(),
                            field.filled(),
                            field.probed() ? "" : ", not probed"),
                    LONGEST_ACCOUNT))
            .toList();
    Patch patch = proposal.patch();
    String text =
        "Patch %.12s by %s. %s. %s%s"
            .formatted(
                patch.sha256(),
                patch.author(),
                repair.cost().inWords(),
                Ascii.truncate(patch.note(), LONGEST_NOTE, "…"),
                all.size() > fields.size()
                    ? " The least checked of its %d fields:".formatted(all.size())
                    : "");
    blocks.add(
        Blocks.section(section ->
            section.text(plain(text, SlackText.LONGEST)).fields(fields.isEmpty() ? null : fields)));
  }

  /** Whole lines only, and never a silent cut: people approve what they see here. */
  private void addDiff(List<String> lines) {
    int shown = 0;
    for (int block = 0; block < MOST_DIFF_BLOCKS; block++) {
      StringBuilder code = new StringBuilder();
      for (; shown < lines.size(); shown++) {
        String line = SlackText.code(lines.get(shown)) + "\n";
        if (code.length() + line.length() > SlackText.LONGEST - 2 * FENCE.length() - 1) {
          break;
        }
        code.append(line);
      }
      if (!code.isEmpty()) {
        blocks.add(SlackMessage.markup(FENCE + "\n" + code + FENCE));
      }
    }
    if (shown < lines.size()) {
      blocks.add(
          paragraph(
              "%d more lines of the diff don't fit here. Read them on the repair's page before you approve."
                  .formatted(lines.size() - shown)));
    }
  }

  private void addButtons() {
    List<BlockElement> buttons = new ArrayList<>();
    if (repair.state() == State.AWAITING_APPROVAL) {
      buttons.add(button(Choice.APPROVE, "Approve", "primary", "The patch goes live on %s."));
    }
    buttons.add(
        button(
            Choice.REJECT,
            "Reject",
            "danger",
            "%s stays broken until its layout changes or someone replays the repair."));
    blocks.add(
        Blocks.input(input ->
            input
                .blockId(Choice.REASON)
                .optional(true)
                .label(plain("Reason, if you reject", LONGEST_LABEL))
                .element(
                    BlockElements.plainTextInput(
                        field -> field.actionId(Choice.REASON).maxLength(LONGEST_REASON)))));
    blocks.add(Blocks.actions(buttons));
  }

  private BlockElement button(String action, String label, String style, String consequence) {
    ConfirmationDialogObject question =
        ConfirmationDialogObject.builder()
            .title(plain(label + "?", LONGEST_LABEL))
            .text(plain(consequence.formatted(repair.source()), LONGEST_QUESTION))
            .confirm(plain(label, LONGEST_LABEL))
            .deny(plain("Cancel", LONGEST_LABEL))
            .build();
    return BlockElements.button(button ->
        button
            .actionId(action)
            .text(plain(label, LONGEST_LABEL))
            .style(style)
            .value(Choice.on(repair).value())
            .confirm(question));
  }
}
