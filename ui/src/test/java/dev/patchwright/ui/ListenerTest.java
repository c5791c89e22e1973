package dev.patchwright.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.Sessions;
import dev.patchwright.ui.metrics.Meters;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListenerTest {
  @TempDir Path folder;

  @Test
  void aDrainFinishesTheRequestThatIsUnderWayAndTakesNoOther() throws Exception {
    CountDownLatch begun = new CountDownLatch(1);
    CountDownLatch release = new CountDownLatch(1);
    try (Office office = new Office(folder);
        HttpClient http = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
      Listener listener =
          new Listener(
              new Gate(office.operators, new Sessions(office.store, office.operators)),
              null,
              new Meters(),
              config ->
                  config.routes.get(
                      "/assets/slow",
                      call -> {
                        begun.countDown();
                        release.await();
                        call.result("done");
                      }));
      int port = listener.start("127.0.0.1", 0);
      var reply =
          http.sendAsync(
              HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/assets/slow"))
                  .build(),
              HttpResponse.BodyHandlers.ofString());
      begun.await();

      Thread stopping =
          Thread.startVirtualThread(() -> {
            listener.drain(Duration.ofMinutes(1));
            listener.close();
          });
      // Longer than the second after which a draining Jetty drops an idle connection.
      await()
          .pollDelay(Duration.ofMillis(1_500))
          .untilAsserted(() ->
              assertThatThrownBy(() -> new Socket(InetAddress.getLoopbackAddress(), port).close())
                  .isInstanceOf(ConnectException.class));
      release.countDown();

      assertThat(reply.get().body()).isEqualTo("done");
      stopping.join();
    }
  }
}
