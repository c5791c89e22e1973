package dev.patchwright.cli.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A list of trees over two pages, with a page for each tree, served on loopback. */
final class Trees implements AutoCloseable {
  static final List<String> NAMES =
      List.of("Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple");
  static final List<String> MORE =
      IntStream.rangeClosed(1, 15).mapToObj("Oak%d"::formatted).toList();
  static final String LIST_PARSER =
      """
      function parse($, page) {
        return $('.tree').toArray().map((tree) => ({
          name: $(tree).find('a').text(),
          link: new URL($(tree).find('a').attr('href'), page.url).href,
          town: $(tree).find('.town').text(),
        }));
      }
      """;
  static final String DETAIL_PARSER = "function parse($) { return [{ note: $('.note').text() }]; }";

  final Map<String, String> pages = new ConcurrentHashMap<>();
  private final HttpServer server;

  Trees() throws IOException {
    pages.put("/", list(NAMES.subList(0, 4)) + "<a rel=next href=/2>More</a>");
    pages.put("/2", list(NAMES.subList(4, 8)));
    Iterables.concat(NAMES, MORE)
        .forEach(name ->
            pages.put(
                "/" + name,
                "<h1>%s</h1><p class=note>The %1$s grows by the river.</p>".formatted(name)));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  static String list(List<String> names) {
    return names.stream()
        .map("<li class=tree><a href=/%s>%1$s</a> <span class=town>%1$sford</span></li>"::formatted)
        .collect(joining("", "<h1>Trees</h1><ul>", "</ul>"));
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String page = pages.get(exchange.getRequestURI().getPath());
      exchange.getResponseHeaders().add("Content-Type", "text/html");
      exchange.sendResponseHeaders(page == null ? 404 : 200, 0);
      exchange.getResponseBody().write(requireNonNullElse(page, "Not found").getBytes(UTF_8));
    }
  }

  String host() {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
