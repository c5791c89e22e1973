package dev.patchwright.ui.slack;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.slack.api.Slack;
import com.slack.api.app_backend.interactive_components.payload.BlockActionPayload;
import com.slack.api.bolt.App;
import com.slack.api.bolt.AppConfig;
import com.slack.api.methods.MethodsClient;
import com.slack.api.methods.SlackApiException;
import com.slack.api.methods.response.chat.ChatPostEphemeralResponse;
import com.slack.api.model.block.Blocks;
import com.slack.api.model.block.composition.BlockCompositions;
import com.slack.api.model.view.ViewState;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.notice.Choice;
import dev.patchwright.core.notice.SlackText;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.store.rules.Repairs;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.http.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a click on Approve or Reject into a decision. The message itself follows the event log. */
public final class Buttons {
  private static final Logger LOG = LoggerFactory.getLogger(Buttons.class);

  private final Desk desk;
  private final MethodsClient client;
  private final Set<String> approvers;

  private Buttons(Desk desk, MethodsClient client, Set<String> approvers) {
    this.desk = desk;
    this.client = client;
    this.approvers = approvers;
  }

  /**
   * The app trusts whatever it is given: {@link SignedRequests} checks signatures first, and a
   * socket is ours. Bolt's usual middleware is left out, since it calls Slack before acknowledging.
   */
  public static App app(Slack slack, String botToken, Set<String> approvers, Desk desk) {
    Buttons buttons = new Buttons(desk, slack.methods(botToken), approvers);
    App app =
        new App(
            AppConfig.builder().slack(slack).singleTeamBotToken(botToken).build(),
            new ArrayList<>());
    return app.blockAction(
        Pattern.compile(Choice.APPROVE + "|" + Choice.REJECT),
        (request, context) -> {
          // Slack waits three seconds, and an approval's last verification can take longer.
          Thread.ofVirtual().name("slack-click").start(() -> buttons.clicked(request.getPayload()));
          return context.ack();
        });
  }

  private void clicked(BlockActionPayload click) {
    try {
      decide(click);
    } catch (RuntimeException e) {
      whisper(click, Problem.of(e).detail());
    }
  }

  private void decide(BlockActionPayload click) {
    BlockActionPayload.User user = click.getUser();
    if (!approvers.contains(user.getId())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          "You are not a listed approver, so nothing was done. Ask for your member ID, %s, to be added to SLACK_APPROVERS."
              .formatted(user.getId()));
    }
    BlockActionPayload.Action action = click.getActions().getFirst();
    Choice choice = Choice.parse(Strings.nullToEmpty(action.getValue()));
    checkFresh(choice);
    // People can change their names, so the ID stands beside it.
    String by =
        "%s (Slack %s)"
            .formatted(requireNonNullElse(user.getUsername(), user.getId()), user.getId());
    if (action.getActionId().equals(Choice.APPROVE)) {
      desk.repairs().approve(choice.repair(), choice.sha256(), by);
    } else {
      desk.repairs().reject(choice.repair(), reason(click), by);
    }
  }

  private void checkFresh(Choice choice) {
    Repair repair = desk.store().repair(choice.repair());
    if (!repair.state().open()) {
      throw Refusal.conflict("This button is stale. " + Repairs.alreadyClosed(repair));
    }
    if (!Choice.on(repair).equals(choice)) {
      throw Refusal.conflict(
          "This button is stale: the patch of repair %s has changed since. Look at it again."
              .formatted(repair.id()));
    }
  }

  private static String reason(BlockActionPayload click) {
    return Optional.ofNullable(click.getState())
        .map(ViewState::getValues)
        .map(blocks -> blocks.get(Choice.REASON))
        .map(inputs -> inputs.get(Choice.REASON))
        .map(ViewState.Value::getValue)
        .orElse("");
  }

  /** Through the API and not the click's response_url, so that no request names whom we call. */
  private void whisper(BlockActionPayload click, String text) {
    String user = click.getUser().getId();
    try {
      ChatPostEphemeralResponse reply =
          client.chatPostEphemeral(post ->
              post.channel(click.getChannel().getId())
                  .user(user)
                  .text("About your click on a repair")
                  .blocks(
                      List.of(
                          Blocks.section(section ->
                              section.text(
                                  BlockCompositions.plainText(
                                      SlackText.fitted(text, SlackText.LONGEST), false))))));
      if (!reply.isOk()) {
        LOG.warn("Slack refused to tell {} about a click: {}", user, reply.getError());
      }
    } catch (IOException | SlackApiException e) {
      LOG.warn("Slack could not be reached to tell {} about a click: {}", user, e.getMessage());
    }
  }
}
