package dev.patchwright.bench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Verify;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Times;
import dev.patchwright.core.Json;
import dev.patchwright.core.fetch.AddressGuard;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** From a proposal to its notice. Slack's messages leave through the same outbox. */
public final class WebhookTimes {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private record Notice(String type, Instant timestamp) {}

  private WebhookTimes() {}

  public static List<Figure> measure(Occasion occasion) throws IOException, InterruptedException {
    BlockingQueue<Double> delays = new LinkedBlockingQueue<>();
    HttpServer receiver = Sites.listen();
    receiver.createContext("/", call -> receive(call, delays));
    String host = Sites.host(receiver);
    Map<String, String> settings =
        Map.of(
            "PATCHWRIGHT_WEBHOOK_URL",
            "http://" + host,
            "PATCHWRIGHT_WEBHOOK_SECRET",
            "whsec_"
                + Base64.getEncoder().encodeToString(UUID.randomUUID().toString().getBytes(UTF_8)),
            AddressGuard.VARIABLE,
            host);
    try (Up up = Up.atRest(occasion, settings)) {
      List<Double> millis = new ArrayList<>();
      for (Case board : Boards.breaks(occasion.seed(), occasion.size(6, 1))) {
        new Calls(up.api).awaitRightCard(board);
        millis.add(
            Verify.verifyNotNull(
                delays.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), "No notice came."));
      }
      return List.of(Figure.millis("From a proposal to its webhook", new Times(millis).median()));
    } finally {
      receiver.stop(0);
    }
  }

  private static void receive(HttpExchange call, Queue<Double> delays) throws IOException {
    try (call) {
      Instant now = Instant.now();
      Notice notice = Json.MAPPER.readValue(call.getRequestBody(), Notice.class);
      if (notice.type().equals("proposed")) {
        delays.add(Duration.between(notice.timestamp(), now).toNanos() / 1e6);
      }
      call.sendResponseHeaders(204, -1);
    }
  }
}
