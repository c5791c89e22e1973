package dev.patchwright.cli.notice;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.patchwright.core.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Slack's variables, checked. Not a record, which would print its secrets. */
final class SlackSettings {
  private static final String BOT_TOKEN = "SLACK_BOT_TOKEN";
  private static final String CHANNEL = "SLACK_CHANNEL";
  private static final String APPROVERS = "SLACK_APPROVERS";
  private static final String APP_TOKEN = "SLACK_APP_TOKEN";
  private static final String SIGNING_SECRET = "SLACK_SIGNING_SECRET";

  final String botToken;
  final String channel;
  final Set<String> approvers;
  final String appToken;
  final String signingSecret;
  final String apiUrl;

  /** What is not set is empty. */
  private SlackSettings(UnaryOperator<String> variable) {
    this.botToken = variable.apply(BOT_TOKEN);
    this.channel = variable.apply(CHANNEL);
    this.approvers =
        ImmutableSet.copyOf(
            Splitter.onPattern("[,\\s]").omitEmptyStrings().split(variable.apply(APPROVERS)));
    this.appToken = variable.apply(APP_TOKEN);
    this.signingSecret = variable.apply(SIGNING_SECRET);
    this.apiUrl = variable.apply("SLACK_API_URL");
  }

  /** A token alone switches nothing on: it may be in the environment for another program. */
  static Optional<SlackSettings> from(Map<String, String> environment) {
    SlackSettings settings = new SlackSettings(name -> environment.getOrDefault(name, "").strip());
    if (settings.channel.isEmpty() && settings.approvers.isEmpty()) {
      return Optional.empty();
    }
    List<String> mistakes = settings.mistakes();
    if (!mistakes.isEmpty()) {
      throw Refusal.badInput(
          "Slack is not set up rightly. %s. See docs/slack.md."
              .formatted(String.join(". ", mistakes)));
    }
    return Optional.of(settings);
  }

  private List<String> mistakes() {
    List<String> mistakes = new ArrayList<>();
    if (!botToken.matches("xoxb-\\p{Graph}+")) {
      mistakes.add(BOT_TOKEN + " must be the app's bot token, which starts with xoxb-");
    }
    if (channel.isEmpty()) {
      mistakes.add(CHANNEL + " must be the ID of the channel to post in");
    }
    if (appToken.isEmpty() ? signingSecret.isEmpty() : !appToken.matches("xapp-\\p{Graph}+")) {
      mistakes.add(
          "The buttons need %s, which starts with xapp-, or %s"
              .formatted(APP_TOKEN, SIGNING_SECRET));
    }
    if (approvers.isEmpty() || !approvers.stream().allMatch(id -> id.matches("[UW][A-Z0-9]+"))) {
      mistakes.add(APPROVERS + " must list member IDs such as U012AB3CD, with commas");
    }
    if (!apiUrl.isEmpty() && !apiUrl.matches("https?://\\S+/")) {
      mistakes.add("SLACK_API_URL must be an address that ends in a slash");
    }
    return mistakes;
  }
}
