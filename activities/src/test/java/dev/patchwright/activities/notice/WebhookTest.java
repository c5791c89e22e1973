package dev.patchwright.activities.notice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.AddressGuard;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebhookTest {
  private static final byte[] KEY = "a key of at least 24 bytes, for tests".getBytes(UTF_8);
  private static final String SECRET = "whsec_" + Base64.getEncoder().encodeToString(KEY);
  private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");
  private static final Event EVENT =
      new Event(
          7, NOW.minusSeconds(600), "jobs", "r1", Event.Kind.SHIPPED, "Grüße \"<b>\"", "oncall");

  private record Received(String path, Headers headers, String body) {}

  private final List<Received> received = new CopyOnWriteArrayList<>();
  private volatile int status = 204;
  private HttpServer receiver;
  private String host;

  @BeforeEach
  void listen() throws IOException {
    receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    receiver.createContext(
        "/",
        exchange -> {
          received.add(
              new Received(
                  exchange.getRequestURI().getPath(),
                  exchange.getRequestHeaders(),
                  new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
          exchange.getResponseHeaders().add("Retry-After", "42");
          exchange.getResponseHeaders().add("Location", "/elsewhere");
          exchange.sendResponseHeaders(status, -1);
          exchange.close();
        });
    receiver.start();
    host = "hooks.test:" + receiver.getAddress().getPort();
  }

  @AfterEach
  void stop() {
    receiver.stop(0);
  }

  private static Optional<Webhook.Target> target(String url, String secret) {
    return Webhook.Target.from(
        Map.of("PATCHWRIGHT_WEBHOOK_URL", url, "PATCHWRIGHT_WEBHOOK_SECRET", secret));
  }

  private Receipt send(String to, String allowed) {
    AddressGuard guard =
        AddressGuard.allowing(allowed)
            .resolvingWith(_ -> List.of(InetAddress.getLoopbackAddress()));
    return new Webhook(
            target("http://" + to + "/private-path", SECRET).orElseThrow(),
            guard,
            () -> NOW,
            new Links("https://pw.example/"))
        .send(EVENT);
  }

  @Test
  void theSignatureCoversTheIdTheTimeAndTheBody() throws GeneralSecurityException {
    assertThat(send(host, host)).isEqualTo(Receipt.Sent.AT_ONCE);
    Received post = received.getFirst();
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(KEY, "HmacSHA256"));
    String signed =
        post.headers().getFirst("webhook-id") + "." + NOW.getEpochSecond() + "." + post.body();
    assertThat(post.headers().getFirst("webhook-timestamp")).isEqualTo("" + NOW.getEpochSecond());
    assertThat(post.headers().getFirst("webhook-signature"))
        .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
    assertThat(Json.read(post.body(), JsonNode.class))
        .isEqualTo(
            Json.read(
                """
                {"type": "shipped", "number": 7, "timestamp": "2026-12-31T23:50:00Z", "source": "jobs", "repair": "r1",
                 "text": "Grüße \\"<b>\\"", "by": "oncall", "link": "https://pw.example/repairs/r1"}\
                """,
                JsonNode.class));
  }

  @Test
  void aPrivateAddressGetsNothingUnlessItIsAllowed() {
    for (String to : List.of(host, host.replace("hooks.test", "127.0.0.1"))) {
      assertThat(send(to, ""))
          .isInstanceOfSatisfying(
              Receipt.Failed.class,
              failed ->
                  assertThat(failed.why())
                      .contains("PATCHWRIGHT_ALLOW_HOSTS")
                      .doesNotContain("private-path"));
    }
    assertThat(received).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {307, 401, 429, 503})
  void aFailureIsSentOnceFollowsNoRedirectAndKeepsRetryAfter(int answer) {
    status = answer;
    assertThat(send(host, host))
        .isEqualTo(
            new Receipt.Failed(
                "hooks.test answered with status %d.".formatted(answer), Duration.ofSeconds(42)));
    assertThat(received).extracting(Received::path).containsExactly("/private-path");
  }

  @Test
  void aReceiverCanRefuseOneEventForGood() {
    status = 422;
    assertThat(send(host, host)).isInstanceOf(Receipt.Refused.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "hunter2", "whsec_c2hvcnQ=", "whsec_not base64"})
  void nothingIsSentWithAWeakSecret(String secret) {
    assertThatThrownBy(() -> target("https://hooks.test/", secret))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("openssl rand");
  }
}
