package dev.patchwright.cli.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.time.Duration;
import okhttp3.MultipartBody;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/**
 * Calls the HTTP API as curl would. Parts come as name and value in turn; bytes make a file part.
 */
public record Api(String address, String token) {
  public static final String URL = "https://fauxpost.example/";

  private static final OkHttpClient HTTP =
      new OkHttpClient.Builder()
          .proxy(java.net.Proxy.NO_PROXY)
          .readTimeout(Duration.ofMinutes(3))
          .build();

  public record Reply(int status, String contentType, String body) {
    public JsonNode json() {
      return Json.read(body, JsonNode.class);
    }

    /** The text at a path such as "patch/sha256", or null. */
    public String text(String path) {
      JsonNode node = json().at("/" + path);
      return node.isNull() || node.isMissingNode() ? null : node.asText();
    }

    public Reply expect(int wanted) {
      assertThat(status).as(body).isEqualTo(wanted);
      return this;
    }
  }

  public Api as(String otherToken) {
    return new Api(address, otherToken);
  }

  public Reply get(String path) {
    return send(new Request.Builder().url(address + path));
  }

  public Reply post(String path, Object... parts) {
    MultipartBody.Builder body = new MultipartBody.Builder().setType(MultipartBody.FORM);
    for (int i = 0; i < parts.length; i += 2) {
      String name = (String) parts[i];
      if (parts[i + 1] instanceof byte[] file) {
        body.addFormDataPart(name, name, RequestBody.create(file, null));
      } else {
        body.addFormDataPart(name, parts[i + 1].toString());
      }
    }
    return send(
        new Request.Builder()
            .url(address + path)
            .post(parts.length == 0 ? RequestBody.EMPTY : body.build()));
  }

  private Reply send(Request.Builder request) {
    if (token != null) {
      request.header("Authorization", "Bearer " + token);
    }
    try (Response response = HTTP.newCall(request.build()).execute()) {
      return new Reply(response.code(), response.header("Content-Type"), response.body().string());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] file(String content) {
    return content.getBytes(UTF_8);
  }

  /** Adds Fauxpost's scraper under a fresh name, from a pushed page, and returns the name. */
  public String addBoard() {
    String name = "board-" + Ids.next();
    addBoard(name).expect(201);
    return name;
  }

  public Reply addBoard(String name) {
    return add(name, Scraper.BOARD.source(), Edition.original().html());
  }

  /** Adds a source from a pushed page. */
  public Reply add(String name, String parser, String page, Object... more) {
    Object[] parts = {"name", name, "url", URL, "parser", file(parser), "page", file(page)};
    return post("/api/sources", ObjectArrays.concat(parts, more, Object.class));
  }

  public Reply check(String source, Edition edition) {
    return post("/api/sources/" + source + "/checks", "page", file(edition.html())).expect(200);
  }

  public Reply settled(String repair) {
    return get("/api/repairs/" + repair + "?wait=120").expect(200);
  }

  /** Pushes a broken page, and returns its repair once that has stopped working. */
  public Reply breakWith(String source, Edition edition) {
    return settled(check(source, edition).text("repair"));
  }

  public Reply approve(Reply repair) {
    return post(
        "/api/repairs/" + repair.text("id") + "/approve", "sha256", repair.text("patch/sha256"));
  }

  public int version(String source) {
    return get("/api/sources/" + source).json().get("version").intValue();
  }

  public JsonNode records(String source) {
    return get("/api/sources/" + source + "/records").expect(200).json();
  }

  public static JsonNode truth(Edition edition) {
    return Json.read(edition.json(URL), JsonNode.class);
  }
}
