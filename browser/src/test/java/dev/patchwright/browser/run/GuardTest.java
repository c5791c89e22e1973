package dev.patchwright.browser.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.fetch.Request;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class GuardTest extends BrowserFixture {

  @Test
  void noKindOfRequestReachesAnAddressThatIsNotAllowed() {
    try (Site inner = new Site().page("/", "inside")) {
      site.redirect("/bounce", "http://inner.test:%d/".formatted(inner.port()))
          .page(
              "/",
              """
              <img src="http://HOST/image"><iframe src="http://HOST/frame"></iframe>
              <a href=/bounce target=_blank>on</a>
              <script>
                new Worker(URL.createObjectURL(new Blob(["fetch('http://HOST/worker')"])));
                const socket = new Promise(done => new WebSocket('ws://HOST/socket').onerror = done);
                Promise.allSettled([fetch('http://HOST/fetch'), fetch('/bounce'), socket])
                  .then(() => document.body.append('all tried'));
              </script>
              """
                  .replace("HOST", inner.host()));

      var browsed = browse("[{wait: 'text=all tried'}, {click: 'a', popup: true}]");

      assertThat(failure(browsed))
          .contains(
              "Step 2", "add inner.test:%d to PATCHWRIGHT_ALLOW_HOSTS".formatted(inner.port()));
      assertThat(browsed.run().log())
          .anyMatch(line -> line.text().contains("refused. " + inner.host()));
      assertThat(inner.received).isEmpty();
    }
  }

  @Test
  void aRedirectToWhatRobotsTxtForbidsIsNotFollowed() {
    site.page("/", "<a href=/bounce>on</a>").redirect("/bounce", "/private");

    var browsed = browse("[{click: 'a'}]");

    assertThat(failure(browsed)).endsWith("robots.txt forbids it.");
    assertThat(browsed.run().failure().blocked()).isTrue();
    assertThat(site.requestsFor("/private")).isEmpty();
  }

  @Test
  void secretsStayWithTheSourcesOrigin() {
    try (Site other = new Site().page("/", "<input>")) {
      allowed.add("other.test:" + other.port());
      site.redirect("/", "http://other.test:%d/".formatted(other.port()));
      Request request =
          Request.get(site.url())
              .withHeaders(Map.of("X-Key", "${PASSWORD}", "Cookie", "a=b"))
              .withCookies(Map.of("pin", "${PIN}"));

      assertThat(failure(browse(request, "[{fill: 'input', value: '${PIN}'}]")))
          .contains("the window is at another site");

      var home = site.requestsFor("/").getFirst().getRequestHeaders();
      assertThat(home.getFirst("X-Key")).isEqualTo(SECRET);
      assertThat(home.getFirst("Cookie")).contains("pin=4711", "a=b");
      assertThat(home.getFirst("User-Agent")).isEqualTo("Patchwright/test");
      assertThat(other.requestsFor("/").getFirst().getRequestHeaders().keySet())
          .doesNotContain("X-key", "Cookie");
    }
  }

  @Test
  void aSourcesProxyIsAskedForATunnelWithItsLogin() throws Exception {
    try (ServerSocket proxy = new ServerSocket(0, 0, InetAddress.ofLiteral("127.0.0.1"));
        ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      Future<List<String>> head = threads.submit(() -> tunnelOnce(proxy));
      allowed.add("127.0.0.1:" + proxy.getLocalPort());

      var browsed =
          browse(
              Request.get(site.url())
                  .withProxy("http://me:${PIN}@127.0.0.1:" + proxy.getLocalPort()),
              "[]");

      assertThat(html(browsed)).contains("by proxy");
      assertThat(head.get())
          .contains(
              "CONNECT " + site.host() + " HTTP/1.1", "Proxy-Authorization: Basic bWU6NDcxMQ==");
      assertThat(site.received).isEmpty();
    }
  }

  /** Grants tunnels until one carries a request, and answers that itself. */
  private static List<String> tunnelOnce(ServerSocket proxy) throws IOException {
    proxy.setSoTimeout(60_000);
    try (Socket client = proxy.accept()) {
      BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
      List<String> head = in.lines().takeWhile(line -> !line.isEmpty()).toList();
      client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
      assertThat(in.lines().takeWhile(line -> !line.isEmpty()).toList()).contains("GET / HTTP/1.1");
      client
          .getOutputStream()
          .write("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\nby proxy".getBytes(UTF_8));
      return head;
    }
  }
}
