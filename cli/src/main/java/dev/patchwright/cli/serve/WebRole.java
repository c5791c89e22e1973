package dev.patchwright.cli.serve;

import com.google.common.base.CharMatcher;
import com.google.common.net.HostAndPort;
import dev.patchwright.cli.notice.Notices;
import dev.patchwright.cli.process.Parts;
import dev.patchwright.ui.Surroundings;
import dev.patchwright.ui.WebServer;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.demo.DemoSite;
import dev.patchwright.ui.desk.Desk;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves the pages and the API, and sends the notices. */
final class WebRole {
  final Desk desk;
  final Notices notices;
  private final WebServer server;

  WebRole(
      Backends backends,
      Map<String, String> environment,
      String token,
      @Nullable String temporalUi,
      @Nullable DemoSite demo) {
    this.desk = Desk.on(backends.store(), backends.client());
    this.notices = new Notices(environment, desk);
    String namespace = backends.client().getOptions().getNamespace();
    String runs =
        temporalUi == null
            ? null
            : "%s/namespaces/%s"
                .formatted(CharMatcher.is('/').trimTrailingFrom(temporalUi), namespace);
    this.server =
        new WebServer(
            desk,
            new Operators(backends.store(), token),
            backends.readiness(),
            new Surroundings(runs, demo, notices.slackRequests()));
  }

  /** Returns the address. */
  String start(Parts parts, InetSocketAddress listen, Duration drain) {
    parts.onClose(() -> {
      server.drain(drain);
      server.close();
    });
    String host = listen.getHostString();
    String address = "http://" + HostAndPort.fromParts(host, server.start(host, listen.getPort()));
    parts.onClose(notices.start(address));
    return address;
  }

  String signInPath(String page) {
    return server.signInPath(page);
  }
}
