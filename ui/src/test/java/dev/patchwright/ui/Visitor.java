package dev.patchwright.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Asks as a browser or a script would, with only the headers that it is given. */
public record Visitor(String address, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .proxy(HttpClient.Builder.NO_PROXY)
          .version(HttpClient.Version.HTTP_1_1)
          .build();

  public Visitor(String address) {
    this(address, Map.of());
  }

  public Visitor with(String header, String value) {
    return new Visitor(
        address,
        ImmutableMap.<String, String>builder()
            .putAll(headers)
            .put(header, value)
            .buildKeepingLast());
  }

  public Visitor bearing(String token) {
    return with("Authorization", "Bearer " + token);
  }

  /** Holds the session's cookie, and not its CSRF token. */
  public Visitor signedIn(String token) {
    return with(
        "Cookie",
        post("/sign-in", "token", token)
            .headers()
            .firstValue("Set-Cookie")
            .orElseThrow()
            .split(";", 2)[0]);
  }

  /** Also holds the CSRF token, as one of our own pages does. */
  public Visitor onAPage() {
    return with("X-CSRF-Token", page("/").expectFirst("[data-csrf]").attr("data-csrf"));
  }

  public Document page(String path) {
    HttpResponse<String> response = get(path);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Jsoup.parse(response.body());
  }

  public HttpResponse<String> get(String path) {
    return send(request(path), HttpResponse.BodyHandlers.ofString());
  }

  public Stream<String> events(String path) {
    return send(
            request(path).header("Accept", "text/event-stream"),
            HttpResponse.BodyHandlers.ofLines())
        .body();
  }

  /** The form's names and values come in turn. */
  public HttpResponse<String> post(String path, String... form) {
    String body =
        Lists.partition(List.of(form), 2).stream()
            .map(pair -> pair.getFirst() + "=" + URLEncoder.encode(pair.getLast(), UTF_8))
            .collect(joining("&"));
    return send(
        request(path)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(body)),
        HttpResponse.BodyHandlers.ofString());
  }

  private HttpRequest.Builder request(String path) {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path));
    headers.forEach(request::header);
    return request;
  }

  private static <T> HttpResponse<T> send(
      HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
    try {
      return HTTP.send(request.build(), body);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
