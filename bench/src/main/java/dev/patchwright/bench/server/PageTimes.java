package dev.patchwright.bench.server;

import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Times;
import dev.patchwright.core.Refusal;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** The web pages, as a signed-in browser asks for them, with a whole fleet. */
public final class PageTimes {
  private PageTimes() {}

  public static List<Figure> measure(Occasion occasion, Up up) {
    Calls calls = new Calls(up.api);
    int sources = occasion.wholeFleet();
    up.growTo(sources);
    Calls.Card card = calls.awaitRightCard(Boards.ofRows(occasion.seed(), Boards.ROWS));
    List<Map.Entry<String, String>> pages =
        List.of(
            Map.entry("the fleet, with %,d sources".formatted(sources), "/"),
            Map.entry("a search of it", "/?q=host77"),
            Map.entry("the repairs", "/repairs"),
            Map.entry("smells", "/smells"),
            Map.entry("a source", "/sources/" + card.source()),
            Map.entry("an approval card", "/repairs/" + card.repair()));
    try (HttpClient browser =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build()) {
      send(
          browser,
          request(up, "/sign-in")
              .header("Content-Type", "application/x-www-form-urlencoded")
              .POST(HttpRequest.BodyPublishers.ofString("token=" + up.token)),
          303);
      return pages.stream()
          .map(page ->
              Figure.millis(
                      "Web page: " + page.getKey(),
                      Times.of(
                              occasion.size(30, 2),
                              _ -> send(browser, request(up, page.getValue()), 200))
                          .warm()
                          .median())
                  .atMost(100))
          .toList();
    }
  }

  private static HttpRequest.Builder request(Up up, String path) {
    return HttpRequest.newBuilder(URI.create(up.api.address() + path));
  }

  private static void send(HttpClient browser, HttpRequest.Builder request, int wanted) {
    HttpResponse<Void> response =
        browser.sendAsync(request.build(), HttpResponse.BodyHandlers.discarding()).join();
    if (response.statusCode() != wanted) {
      throw Refusal.unprocessable(
          "%s answered %d, not %d.".formatted(response.uri(), response.statusCode(), wanted));
    }
  }
}
