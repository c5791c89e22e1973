package dev.patchwright.activities.notice;

import com.google.common.collect.Sets;
import com.google.gson.JsonParseException;
import com.slack.api.methods.MethodsClient;
import com.slack.api.methods.SlackApiException;
import com.slack.api.methods.SlackApiTextResponse;
import com.slack.api.methods.response.chat.ChatPostMessageResponse;
import com.slack.api.methods.response.chat.ChatUpdateResponse;
import dev.patchwright.activities.fetch.RetryAfter;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.notice.PostedMessage;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;

/** Keeps one message for each repair up to date, and posts one for each notice about a source. */
public final class SlackChannel implements Channel {
  public static final String NAME = "slack";

  /** Slack takes one post a second in a channel, and fifty updates a minute. */
  private static final Receipt SENT = new Receipt.Sent(Duration.ofMillis(1200));

  /** A repair is told once it needs a person, or has shipped without one. */
  private static final Set<Event.Kind> OPENING =
      Sets.immutableEnumSet(Event.Kind.PROPOSED, Event.Kind.STUCK, Event.Kind.SHIPPED);

  private static final Set<String> ABOUT_THE_CONTENT =
      Set.of("invalid_blocks", "invalid_blocks_format", "msg_too_long", "msg_blocks_too_long");
  private static final Set<String> MESSAGE_GONE =
      Set.of(
          "message_not_found",
          "cant_update_message",
          "edit_window_closed",
          "channel_not_found",
          "is_archived");

  private final MethodsClient slack;
  private final String channel;
  private final Store store;
  private final Links links;

  public SlackChannel(MethodsClient slack, String channel, Store store, Links links) {
    this.slack = slack;
    this.channel = channel;
    this.store = store;
    this.links = links;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Receipt send(Event event) {
    try {
      String repair = event.repair();
      return repair == null
          ? receipt(post(SlackMessage.notice(event, links.to(event))))
          : sendRepair(repair, event);
    } catch (SlackApiException e) {
      return new Receipt.Failed(
          "Slack answered with status %d.".formatted(e.getResponse().code()),
          RetryAfter.in(e.getResponse().headers()).orElse(Duration.ZERO));
    } catch (IOException | JsonParseException e) {
      return new Receipt.Failed("Slack can't be reached: " + e.getMessage());
    }
  }

  /** The message shows the repair as it is now, so one that is sent late offers no dead button. */
  private Receipt sendRepair(String id, Event event) throws IOException, SlackApiException {
    Repair repair = store.find(Tables.REPAIRS, id).orElse(null);
    PostedMessage posted = store.find(Tables.SLACK_MESSAGES, id).orElse(null);
    if (repair == null
        || (posted == null
            && (!OPENING.contains(event.kind()) || repair.state() == State.SUPERSEDED))) {
      return Receipt.Sent.AT_ONCE;
    }
    SlackMessage message = new RepairMessage(repair, store, links.to(event)).build();
    if (posted == null) {
      return postRepair(repair, message);
    }
    if (posted.shown().equals(message.hash())) {
      return Receipt.Sent.AT_ONCE;
    }
    ChatUpdateResponse reply =
        slack.chatUpdate(update ->
            update
                .channel(posted.channel())
                .ts(posted.ts())
                .text(message.text())
                .blocks(message.blocks()));
    if (reply.isOk()) {
      remember(repair, posted.channel(), posted.ts(), message);
    } else if (MESSAGE_GONE.contains(String.valueOf(reply.getError()))) {
      return postRepair(repair, message);
    }
    return receipt(reply);
  }

  private Receipt postRepair(Repair repair, SlackMessage message)
      throws IOException, SlackApiException {
    ChatPostMessageResponse reply = post(message);
    if (reply.isOk()) {
      remember(repair, reply.getChannel(), reply.getTs(), message);
    }
    return receipt(reply);
  }

  private ChatPostMessageResponse post(SlackMessage message) throws IOException, SlackApiException {
    return slack.chatPostMessage(post ->
        post.channel(channel)
            .text(message.text())
            .blocks(message.blocks())
            .mrkdwn(false)
            .unfurlLinks(false)
            .unfurlMedia(false));
  }

  private void remember(Repair repair, String channelId, String ts, SlackMessage message) {
    store.run(change ->
        change.put(
            Tables.SLACK_MESSAGES,
            new PostedMessage(
                repair.id(), repair.source(), channelId, ts, message.hash(), change.now())));
  }

  private Receipt receipt(SlackApiTextResponse reply) {
    if (reply.isOk()) {
      return SENT;
    }
    String error = String.valueOf(reply.getError());
    String why = "Slack answered \"%s\".".formatted(error);
    return ABOUT_THE_CONTENT.contains(error)
        ? new Receipt.Refused(why)
        : new Receipt.Failed(
            why + " Check SLACK_BOT_TOKEN, and that the app is a member of %s.".formatted(channel));
  }
}
