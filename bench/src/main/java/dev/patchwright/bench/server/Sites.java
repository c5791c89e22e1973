package dev.patchwright.bench.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.fauxpost.Fauxpost;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Job boards on loopback. Each has a port of its own, and so a rate limit of its own. */
final class Sites implements AutoCloseable {
  static final int HOSTS = 100;
  private static final Duration TURN = Duration.ofMillis(1_100);

  final Fauxpost fauxpost = Fauxpost.start();
  final SpreadSite spread = new SpreadSite(this::host);
  private final List<HttpServer> servers = new ArrayList<>();
  private final AtomicLong served = new AtomicLong();

  Sites() throws IOException {
    for (int i = 0; i < HOSTS; i++) {
      HttpServer server = listen();
      server.createContext(
          "/board/", call -> send(call, Boards.healthy(served.incrementAndGet(), Boards.ROWS)));
      server.createContext(
          "/jobs", call -> send(call, spread.page(call.getRequestURI().toString())));
      servers.add(server);
    }
  }

  /** Until every host may be asked again. */
  static void awaitTurns() {
    Uninterruptibles.sleepUninterruptibly(TURN);
  }

  String url(int board) {
    return "http://%s/board/%d".formatted(host(board), board);
  }

  String hosts() {
    return Stream.concat(
            IntStream.range(0, HOSTS).mapToObj(this::host), Stream.of(fauxpost.hostAndPort()))
        .collect(joining(","));
  }

  /** A started server on a free port. */
  static HttpServer listen() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.start();
    return server;
  }

  static String host(HttpServer server) {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  private String host(int number) {
    return host(servers.get(number % HOSTS));
  }

  private static void send(HttpExchange exchange, String html) throws IOException {
    try (exchange) {
      byte[] page = html.getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
      exchange.sendResponseHeaders(200, page.length);
      exchange.getResponseBody().write(page);
    }
  }

  @Override
  public void close() {
    servers.forEach(server -> server.stop(0));
    spread.close();
    fauxpost.close();
  }
}
