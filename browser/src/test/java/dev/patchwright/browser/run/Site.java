package dev.patchwright.browser.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;

/** A loopback server whose pages a test sets. */
final class Site implements AutoCloseable {
  private final HttpServer server;
  final List<HttpExchange> received = new CopyOnWriteArrayList<>();

  Site() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    server.start();
  }

  int port() {
    return server.getAddress().getPort();
  }

  String host() {
    return "127.0.0.1:" + port();
  }

  String url() {
    return "http://" + host() + "/";
  }

  Site on(String path, HttpHandler handler) {
    server.createContext(
        path,
        exchange -> {
          try (exchange) {
            received.add(exchange);
            handler.handle(exchange);
          }
        });
    return this;
  }

  Site page(String path, String html) {
    return on(path, exchange -> send(exchange, 200, "text/html", html));
  }

  Site redirect(String path, String target) {
    return on(
        path,
        exchange -> {
          exchange.getResponseHeaders().add("Location", target);
          exchange.sendResponseHeaders(302, -1);
        });
  }

  static void send(HttpExchange exchange, int status, String type, String body) throws IOException {
    exchange.getResponseHeaders().add("Content-Type", type);
    exchange.sendResponseHeaders(status, 0);
    exchange.getResponseBody().write(body.getBytes(UTF_8));
  }

  List<HttpExchange> requestsFor(String path) {
    return received.stream().filter(it -> it.getRequestURI().getPath().equals(path)).toList();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
