package dev.patchwright.cli.notice;

import com.google.common.io.Closer;
import dev.patchwright.activities.notice.Links;
import dev.patchwright.activities.notice.Outbox;
import dev.patchwright.activities.notice.SlackChannel;
import dev.patchwright.activities.notice.Webhook;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.store.Store;
import dev.patchwright.ui.desk.Desk;
import io.javalin.http.Handler;
import java.io.Closeable;
import java.util.Map;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Slack and the webhook, as far as the environment sets them up. */
public final class Notices {
  private static final String PUBLIC_URL = "PATCHWRIGHT_PUBLIC_URL";

  private final Store store;
  private final AddressGuard guard;
  private final @Nullable HttpUrl publicUrl;
  private final Webhook.@Nullable Target webhook;
  private final @Nullable SlackWiring slack;

  /** Refuses settings that are wrong, and calls nobody. */
  public Notices(Map<String, String> environment, Desk desk) {
    this.store = desk.store();
    this.guard = AddressGuard.fromEnvironment(environment);
    String given = environment.getOrDefault(PUBLIC_URL, "").strip();
    this.publicUrl = HttpUrl.parse(given);
    if (publicUrl == null && !given.isEmpty()) {
      throw Refusal.badInput(
          PUBLIC_URL + " must be a web address, such as https://patchwright.example.com.");
    }
    this.webhook = Webhook.Target.from(environment).orElse(null);
    this.slack =
        SlackSettings.from(environment)
            .map(settings -> new SlackWiring(settings, desk))
            .orElse(null);
  }

  /** What answers Slack over HTTP, where that is set up. */
  public @Nullable Handler slackRequests() {
    return slack == null ? null : slack.requests();
  }

  /** Links lead to the web server's own address where no public one is set. */
  public Closeable start(String ownAddress) {
    Links links = new Links(publicUrl == null ? ownAddress : publicUrl.toString());
    Closer parts = Closer.create();
    if (webhook != null) {
      parts.register(Outbox.start(store, new Webhook(webhook, guard, store::now, links))::close);
    }
    if (slack != null) {
      slack.start(links, parts);
    }
    return parts;
  }

  /** Only for a store's sole server: among several, another may have the channel switched on. */
  public void forgetThoseSwitchedOff() {
    if (webhook == null) {
      Outbox.forget(store, Webhook.NAME);
    }
    if (slack == null) {
      Outbox.forget(store, SlackChannel.NAME);
    }
  }
}
