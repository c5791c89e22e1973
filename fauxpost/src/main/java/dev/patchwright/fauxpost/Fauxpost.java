package dev.patchwright.fauxpost;

import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import com.google.common.net.HostAndPort;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The site on a loopback port. Its edition can be switched while it runs. */
public final class Fauxpost implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final String ROBOTS = "User-agent: *\nDisallow: /private\n";

  private final HttpServer server;
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Portal portal = new Portal();
  private volatile Edition edition = Edition.original();

  private Fauxpost(HttpServer server) {
    this.server = server;
  }

  /** Serves the original edition on a free port. */
  public static Fauxpost start() {
    return start(0);
  }

  public static Fauxpost start(int port) {
    return start(HOST, port);
  }

  public static Fauxpost start(String host, int port) {
    try {
      Fauxpost site = new Fauxpost(HttpServer.create(new InetSocketAddress(host, port), 0));
      site.server.createContext("/", site::serve);
      site.server.setExecutor(site.threads);
      site.server.start();
      return site;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Fauxpost can't listen on port %d (%s). Choose another, or 0 for a free one."
              .formatted(port, e.getMessage()),
          e);
    }
  }

  /** The board's address, ending in a slash. */
  public String url() {
    return "http://" + hostAndPort() + "/";
  }

  /** As an allowlist of private addresses names this server. */
  public String hostAndPort() {
    InetSocketAddress bound = server.getAddress();
    String host = bound.getAddress().isAnyLocalAddress() ? HOST : bound.getHostString();
    return HostAndPort.fromParts(host, bound.getPort()).toString();
  }

  public Edition edition() {
    return edition;
  }

  public void show(Edition next) {
    edition = next;
  }

  /** How many forms have been posted back to the portal, to show that none was sent twice. */
  public int postbacks() {
    return portal.postbacks();
  }

  /** How many exports the portal has been asked for, failed ones included. */
  public int exports() {
    return portal.exports();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Optional<Request> request = Request.of(exchange);
      send(exchange, request.map(read -> route(read, edition)).orElseGet(Reply::badForm));
    }
  }

  private Reply route(Request request, Edition shown) {
    if (request.path().startsWith("/portal")) {
      return portal.answer(request, shown);
    }
    return switch (request.path()) {
      case "/", "/app/view" -> Reply.html(shown.html());
      case "/app" -> Reply.html(Templates.resource("templates/app.html"));
      case "/api/jobs" -> Reply.text(200, "application/json", shown.api());
      case "/jobs" -> found(Board.page(shown, request.pageNumber()));
      case "/robots.txt" -> Reply.text(200, "text/plain", ROBOTS);
      default -> found(Board.detail(shown, request.path()));
    };
  }

  private static Reply found(Optional<String> html) {
    return html.map(Reply::html).orElseGet(Reply::notFound);
  }

  private static void send(HttpExchange exchange, Reply reply) throws IOException {
    String etag = "\"" + reply.body().hash(Hashing.farmHashFingerprint64()) + "\"";
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", reply.type());
    headers.set("Cache-Control", "no-cache");
    headers.set("ETag", etag);
    if (reply.fileName() != null) {
      headers.set("Content-Disposition", "attachment; filename=" + reply.fileName());
    }
    String known = requireNonNullElse(exchange.getRequestHeaders().getFirst("If-None-Match"), "");
    if (reply.status() == 200
        && !exchange.getRequestMethod().equals("POST")
        && known.contains(etag)) {
      exchange.sendResponseHeaders(304, -1);
    } else if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(reply.status(), -1);
    } else {
      exchange.sendResponseHeaders(reply.status(), reply.body().size());
      reply.body().copyTo(exchange.getResponseBody());
    }
  }
}
