package dev.patchwright.activities.notice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import dev.patchwright.activities.fetch.RetryAfter;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.AddressGuard;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Posts each event as JSON, signed in the manner of Standard Webhooks. */
public final class Webhook implements Channel {
  public static final String NAME = "webhook";
  private static final String URL = "PATCHWRIGHT_WEBHOOK_URL";
  private static final String SECRET = "PATCHWRIGHT_WEBHOOK_SECRET";
  private static final String SECRET_PREFIX = "whsec_";
  private static final int SHORTEST_KEY_BYTES = 24;

  /** These speak of the body. Any other failure can be mended on the receiver's side. */
  private static final Set<Integer> FINAL = Set.of(413, 422);

  private final OkHttpClient http;
  private final HttpUrl url;
  private final HashFunction signer;
  private final AddressGuard guard;
  private final InstantSource clock;
  private final Links links;

  /** Where to post, and the key to sign with. The address can itself be a secret. */
  public static final class Target {
    private final HttpUrl url;
    private final HashFunction signer;

    private Target(HttpUrl url, byte[] key) {
      this.url = url;
      this.signer = Hashing.hmacSha256(key);
    }

    public static Optional<Target> from(Map<String, String> environment) {
      String address = environment.getOrDefault(URL, "").strip();
      if (address.isEmpty()) {
        return Optional.empty();
      }
      HttpUrl url = HttpUrl.parse(address);
      if (url == null || !url.username().isEmpty()) {
        throw Refusal.badInput(
            URL
                + " must be a web address with no user name in it, such as https://example.com/hook.");
      }
      return Optional.of(new Target(url, key(environment.getOrDefault(SECRET, "").strip())));
    }

    private static byte[] key(String secret) {
      String encoded =
          secret.startsWith(SECRET_PREFIX) ? secret.substring(SECRET_PREFIX.length()) : "";
      BaseEncoding base64 = BaseEncoding.base64();
      if (!base64.canDecode(encoded) || base64.decode(encoded).length < SHORTEST_KEY_BYTES) {
        throw Refusal.badInput(
            "%s must be %s and at least %d bytes in Base64. Make one with: echo \"%2$s$(openssl rand -base64 32)\""
                .formatted(SECRET, SECRET_PREFIX, SHORTEST_KEY_BYTES));
      }
      return base64.decode(encoded);
    }
  }

  record Body(
      Event.Kind type,
      long number,
      Instant timestamp,
      String source,
      @Nullable String repair,
      String text,
      @Nullable String by,
      String link) {}

  public Webhook(Target target, AddressGuard guard, InstantSource clock, Links links) {
    this.url = target.url;
    this.signer = target.signer;
    this.guard = guard;
    this.clock = clock;
    this.links = links;
    this.http =
        new OkHttpClient.Builder()
            .connectionPool(new ConnectionPool(0, 1, TimeUnit.SECONDS))
            .followRedirects(false)
            .proxy(Proxy.NO_PROXY)
            .addNetworkInterceptor(RetryAfter::withoutInstantRetry)
            .retryOnConnectionFailure(false)
            .callTimeout(Duration.ofSeconds(10))
            .build();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Receipt send(Event event) {
    try {
      List<InetAddress> addresses = guard.resolve(url.host(), url.port());
      try (Response response =
          http.newBuilder().dns(_ -> addresses).build().newCall(request(event)).execute()) {
        return receipt(response);
      }
    } catch (IOException e) {
      return new Receipt.Failed("%s can't be reached: %s".formatted(url.host(), e.getMessage()));
    }
  }

  private Request request(Event event) {
    String body =
        Json.write(
            new Body(
                event.kind(),
                event.number(),
                event.at(),
                event.source(),
                event.repair(),
                event.text(),
                event.by(),
                links.to(event)));
    // With the time in it, the ids of two installations don't collide at one receiver.
    String id = "evt_%d_%d".formatted(event.at().toEpochMilli(), event.number());
    String now = String.valueOf(clock.instant().getEpochSecond());
    byte[] signature = signer.hashString(String.join(".", id, now, body), UTF_8).asBytes();
    return new Request.Builder()
        .url(url)
        .header("User-Agent", "Patchwright")
        .header("webhook-id", id)
        .header("webhook-timestamp", now)
        .header("webhook-signature", "v1," + BaseEncoding.base64().encode(signature))
        .post(RequestBody.create(body.getBytes(UTF_8), MediaType.get("application/json")))
        .build();
  }

  private Receipt receipt(Response response) {
    String why = "%s answered with status %d.".formatted(url.host(), response.code());
    if (response.isSuccessful()) {
      return Receipt.Sent.AT_ONCE;
    }
    return FINAL.contains(response.code())
        ? new Receipt.Refused(why)
        : new Receipt.Failed(why, RetryAfter.in(response.headers()).orElse(Duration.ZERO));
  }
}
