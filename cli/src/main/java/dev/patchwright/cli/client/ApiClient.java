package dev.patchwright.cli.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JavaType;
import com.google.common.base.CharMatcher;
import dev.patchwright.cli.serve.TokenFile;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.ui.api.Listing;
import dev.patchwright.ui.http.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Calls a running server. Its problem documents come back as the refusals that they were. */
public final class ApiClient {
  /** An action is never sent twice, and the token follows no redirect. */
  private static final OkHttpClient HTTP =
      new OkHttpClient.Builder()
          .retryOnConnectionFailure(false)
          .connectionPool(new ConnectionPool(0, 1, TimeUnit.SECONDS))
          .followRedirects(false)
          .readTimeout(Duration.ofMinutes(10))
          .build();

  private final HttpUrl server;
  private final String token;

  public ApiClient(HttpUrl server, String token) {
    this.server = server;
    this.token = token;
  }

  public String address() {
    return CharMatcher.is('/').trimTrailingFrom(server.toString());
  }

  public <T> T get(Route route, Class<T> reply) {
    return read(download(route), body -> Json.MAPPER.readValue(body, reply));
  }

  public <T> Optional<T> find(Route route, Class<T> reply) {
    try {
      return Optional.of(get(route, reply));
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.NOT_FOUND) {
        throw refusal;
      }
      return Optional.empty();
    }
  }

  public <T> T post(Route route, Form form, Class<T> reply) {
    return read(
        send(new Request.Builder().url(url(route)).post(form.body())),
        body -> Json.MAPPER.readValue(body, reply));
  }

  public Blob download(Route route) {
    return send(new Request.Builder().url(url(route)));
  }

  /** The newest items of a paged list, over as many pages as that takes. */
  public <T> List<T> list(Route route, Class<T> item, int most) {
    JavaType type = Json.MAPPER.getTypeFactory().constructParametricType(Listing.class, item);
    List<T> items = new ArrayList<>();
    String next = null;
    do {
      String limit = String.valueOf(Math.min(most - items.size(), Listing.LARGEST));
      Listing<T> page =
          read(
              download(route.with("limit", limit).with("before", next)),
              body -> Json.MAPPER.readValue(body, type));
      items.addAll(page.items());
      next = page.next();
    } while (next != null && items.size() < most);
    return items.stream().limit(most).toList();
  }

  /** Why the server is not ready, if it is not. */
  public Optional<String> unready() {
    try {
      var _ =
          send(new Request.Builder().url(server.newBuilder().addPathSegment("healthz").build()));
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.ofNullable(refusal.getMessage());
    }
  }

  private HttpUrl url(Route route) {
    HttpUrl.Builder url = server.newBuilder().addPathSegment("api");
    route.segments().forEach(url::addPathSegment);
    route.query().forEach(url::addQueryParameter);
    return url.build();
  }

  private Blob send(Request.Builder request) {
    try (Response response =
        HTTP.newCall(request.header("Authorization", "Bearer " + token).build()).execute()) {
      Blob body = Blob.wrap(response.body().bytes());
      if (!response.isSuccessful()) {
        throw refusal(response, body);
      }
      return body;
    } catch (ConnectException | UnknownHostException _) {
      throw Refusal.unavailable(
          "Nothing answers at %s. Start Patchwright with `patchwright up`, or name its address with --server."
              .formatted(address()));
    } catch (IOException e) {
      throw Refusal.unavailable(
          "The call to %s broke off (%s). It may have taken effect: look before you repeat it."
              .formatted(address(), e.getMessage()));
    }
  }

  private Refusal refusal(Response response, Blob body) {
    if (response.code() == 401) {
      return new Refusal(
          Refusal.Kind.FORBIDDEN,
          "%s does not know this token. Set %s to an operator's."
              .formatted(address(), TokenFile.VARIABLE));
    }
    if (!requireNonNullElse(response.header("Content-Type"), "")
        .startsWith("application/problem+json")) {
      return stranger("status " + response.code());
    }
    return Json.read(body.utf8(), Problem.class).toRefusal();
  }

  private interface Decoder<T> {
    T decode(InputStream body) throws IOException;
  }

  private <T> T read(Blob body, Decoder<T> decoder) {
    try {
      return decoder.decode(body.open());
    } catch (IOException _) {
      throw stranger("a reply that can't be read");
    }
  }

  private Refusal stranger(String answer) {
    return Refusal.unavailable(
        "%s answered with %s, and not as Patchwright does. Check the address."
            .formatted(address(), answer));
  }
}
