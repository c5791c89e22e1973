package dev.patchwright.ui.slack;

import com.google.common.util.concurrent.Uninterruptibles;
import com.slack.api.bolt.App;
import com.slack.api.bolt.socket_mode.SocketModeApp;
import com.slack.api.socket_mode.SocketModeClient;
import java.io.Closeable;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Slack's way in over Socket Mode. It connects in the background, so that a start does not wait for
 * Slack; once connected, the SDK reconnects by itself.
 */
public final class SocketConnection implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(SocketConnection.class);
  private static final int LONGEST_PAUSE_SECONDS = 60;

  /** Each is a loop that polls every 10 ms, and a click is only handed on. */
  private static final int READERS = 1;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread keeper;

  private SocketConnection(App app, String appToken) {
    this.keeper = Thread.ofVirtual().name("slack-socket").unstarted(() -> keep(app, appToken));
  }

  public static SocketConnection open(App app, String appToken) {
    SocketConnection connection = new SocketConnection(app, appToken);
    connection.keeper.start();
    return connection;
  }

  private void keep(App app, String appToken) {
    int pause = 1;
    do {
      try {
        // Asked here first, since SocketModeApp swallows the cause of a refusal.
        var _ = app.slack().issueSocketModeUrl(appToken);
        holdUntilClosed(
            new SocketModeApp(appToken, app, SocketModeClient.Backend.JavaWebSocket, READERS));
      } catch (Exception e) {
        LOG.warn(
            "Socket Mode can't connect, and will try again. If this lasts, check SLACK_APP_TOKEN. {}",
            e.getMessage());
      }
      pause = Math.min(2 * pause, LONGEST_PAUSE_SECONDS);
    } while (!Uninterruptibles.awaitUninterruptibly(closed, Duration.ofSeconds(pause / 2)));
  }

  private void holdUntilClosed(SocketModeApp socket) throws Exception {
    try {
      socket.startAsync();
      Uninterruptibles.awaitUninterruptibly(closed);
    } finally {
      if (socket.getClient() != null) {
        socket.getClient().close();
      }
    }
  }

  @Override
  public void close() {
    closed.countDown();
    Uninterruptibles.joinUninterruptibly(keeper, Duration.ofMillis(500));
  }
}
