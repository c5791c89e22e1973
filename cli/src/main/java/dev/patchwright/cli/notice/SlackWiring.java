package dev.patchwright.cli.notice;

import com.google.common.io.Closer;
import com.slack.api.Slack;
import com.slack.api.SlackConfig;
import com.slack.api.bolt.App;
import dev.patchwright.activities.notice.Links;
import dev.patchwright.activities.notice.Outbox;
import dev.patchwright.activities.notice.SlackChannel;
import dev.patchwright.store.Store;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.slack.Buttons;
import dev.patchwright.ui.slack.SignedRequests;
import dev.patchwright.ui.slack.SocketConnection;
import io.javalin.http.Handler;
import org.jspecify.annotations.Nullable;

/** Joins Slack's SDK to the outbox and the desk. Only this class loads it. */
final class SlackWiring {
  private static final int CALL_TIMEOUT_MILLIS = 15_000;

  private final SlackSettings settings;
  private final Store store;
  private final Slack slack;
  private final App app;

  SlackWiring(SlackSettings settings, Desk desk) {
    this.settings = settings;
    this.store = desk.store();
    SlackConfig config = new SlackConfig();
    // Its statistics cost a call to auth.test, and the outbox keeps the pace itself.
    config.setStatsEnabled(false);
    config.setHttpClientCallTimeoutMillis(CALL_TIMEOUT_MILLIS);
    if (!settings.apiUrl.isEmpty()) {
      config.setMethodsEndpointUrlPrefix(settings.apiUrl);
    }
    this.slack = Slack.getInstance(config);
    this.app = Buttons.app(slack, settings.botToken, settings.approvers, desk);
  }

  @Nullable Handler requests() {
    return settings.signingSecret.isEmpty()
        ? null
        : new SignedRequests(app, settings.signingSecret);
  }

  void start(Links links, Closer parts) {
    parts.register(
        Outbox.start(
                store,
                new SlackChannel(slack.methods(settings.botToken), settings.channel, store, links))
            ::close);
    if (!settings.appToken.isEmpty()) {
      parts.register(SocketConnection.open(app, settings.appToken));
    }
  }
}
