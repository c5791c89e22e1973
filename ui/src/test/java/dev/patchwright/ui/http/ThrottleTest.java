package dev.patchwright.ui.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.auth.Sessions;
import dev.patchwright.ui.auth.Throttle;
import dev.patchwright.ui.page.Failures;
import io.javalin.Javalin;
import io.javalin.http.HttpResponseException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThrottleTest {
  private static final String TOKEN = "the first operator's token";
  private static final int MEGABYTE = 1 << 20;

  private final AtomicLong nanos = new AtomicLong();
  private final CountDownLatch inside = new CountDownLatch(1);
  private final CountDownLatch finish = new CountDownLatch(1);
  @TempDir Path folder;
  @AutoClose private Store store;

  @AutoClose
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @AutoClose("stop")
  private Javalin server;

  @BeforeEach
  void start() {
    store = StoreSettings.from(Map.of(), folder).open(InstantSource.system());
    Operators operators = new Operators(store, TOKEN);
    Ticker clock =
        new Ticker() {
          @Override
          public long read() {
            return nanos.get();
          }
        };
    Throttle throttle =
        new Throttle(
            new Gate(operators, new Sessions(store, operators)),
            new RateLimit(2, 5, clock),
            new UploadRoom(3 * MEGABYTE, Duration.ofMillis(500)));
    server =
        Javalin.create(
                config -> {
                  config.http.maxRequestSize = 3 * MEGABYTE;
                  throttle.addTo(config.routes);
                  config.routes.get("/healthz", call -> call.result("ok"));
                  config.routes.get("/api/thing", call -> call.result("ok"));
                  config.routes.post(
                      "/api/upload",
                      call -> {
                        call.bodyAsBytes();
                        inside.countDown();
                        finish.await();
                        throw Refusal.badInput("It is no page.");
                      });
                  config.routes.exception(Exception.class, Failures::send);
                  config.routes.exception(HttpResponseException.class, Failures::send);
                })
            .start("127.0.0.1", 0);
  }

  private HttpRequest.Builder to(String path, String token) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
        .header("Authorization", "Bearer " + token);
  }

  private CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return http.sendAsync(request.build(), BodyHandlers.ofString());
  }

  private List<Integer> statuses(int count, String path, String token) {
    return Stream.generate(() -> send(to(path, token)).join().statusCode()).limit(count).toList();
  }

  @Test
  void pastTheBurstACallerIsToldToWaitAndThenGetsThrough() {
    assertThat(statuses(5, "/api/thing", TOKEN)).containsOnly(200);
    HttpResponse<String> refused = send(to("/api/thing", TOKEN)).join();
    assertThat(refused.statusCode()).isEqualTo(429);
    assertThat(refused.body()).contains("limit of 2 requests a second");

    nanos.addAndGet(
        TimeUnit.SECONDS.toNanos(refused.headers().firstValueAsLong("Retry-After").orElseThrow()));
    assertThat(statuses(3, "/api/thing", TOKEN)).containsExactly(200, 200, 429);
  }

  @Test
  void strangersUseUpNeitherAnOperatorsShareNorTheHealthCheck() {
    assertThat(statuses(6, "/api/thing", "mistyped")).containsExactly(401, 401, 401, 401, 401, 429);
    assertThat(statuses(1, "/api/thing", TOKEN)).containsOnly(200);
    assertThat(statuses(1, "/healthz", "none")).containsOnly(200);
  }

  @Test
  void largeUploadsTakeTurnsAndAFailedOneFreesItsRoom() throws InterruptedException {
    HttpRequest.Builder upload =
        to("/api/upload", TOKEN).POST(BodyPublishers.ofByteArray(new byte[2 * MEGABYTE]));
    CompletableFuture<HttpResponse<String>> first = send(upload);
    inside.await();
    HttpResponse<String> second = send(upload.copy().expectContinue(true)).join();
    finish.countDown();

    assertThat(second.statusCode()).isEqualTo(429);
    assertThat(second.headers().firstValue("Retry-After")).isPresent();
    assertThat(first.join().statusCode()).isEqualTo(400);
    assertThat(send(upload).join().statusCode()).isEqualTo(400);
  }
}
