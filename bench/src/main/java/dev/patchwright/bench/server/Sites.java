package dev.patchwright.bench.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.bench.input.Boards;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Job boards on loopback. Each has a port of its own, and so a rate limit of its own. */
final class Sites implements AutoCloseable {
  private static final int HOSTS = 100;

  private final List<HttpServer> servers = new ArrayList<>();
  private final AtomicLong served = new AtomicLong();

  Sites() throws IOException {
    for (int i = 0; i < HOSTS; i++) {
      HttpServer server =
          HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
      server.createContext("/board/", this::serve);
      server.start();
      servers.add(server);
    }
  }

  String url(int board) {
    return "http://%s/board/%d".formatted(host(servers.get(board % HOSTS)), board);
  }

  String hosts() {
    return servers.stream().map(Sites::host).collect(joining(","));
  }

  private static String host(HttpServer server) {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] page = Boards.healthy(served.incrementAndGet()).getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
      exchange.sendResponseHeaders(200, page.length);
      exchange.getResponseBody().write(page);
    }
  }

  @Override
  public void close() {
    servers.forEach(server -> server.stop(0));
  }
}
