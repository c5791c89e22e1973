package dev.patchwright.activities.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.Tokens;
import java.io.IOException;
import java.net.ConnectException;
import java.time.Duration;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** The chat completions call that Ollama, llama.cpp and vLLM share. */
final class OpenAiClient implements ModelClient {
  private static final long LONGEST_BODY = 4 << 20;

  private final Endpoint.OpenAiCompatible endpoint;
  private final OkHttpClient http;

  OpenAiClient(Endpoint.OpenAiCompatible endpoint, Duration timeout) {
    this.endpoint = endpoint;
    this.http = ErrorReply.client(timeout);
  }

  @Override
  public Completion complete(String model, Prompt prompt, int room) throws IOException {
    HttpUrl base = HttpUrl.parse(endpoint.baseUrl());
    if (base == null) {
      throw new ConnectException("the address is not valid");
    }
    Request.Builder request =
        new Request.Builder()
            .url(base.newBuilder().addPathSegments("chat/completions").build())
            .post(
                RequestBody.create(
                    body(model, prompt, room).toString(), MediaType.get("application/json")));
    if (endpoint.key().given()) {
      request.header("Authorization", "Bearer " + endpoint.key().reveal());
    }
    try (Response response = http.newCall(request.build()).execute()) {
      return read(Json.MAPPER.readTree(response.peekBody(LONGEST_BODY).string()));
    }
  }

  private static JsonNode body(String model, Prompt prompt, int room) {
    ObjectNode body =
        JsonNodeFactory.instance.objectNode().put("model", model).put("max_tokens", room);
    ArrayNode messages = body.putArray("messages");
    messages.addObject().put("role", "system").put("content", prompt.instructions());
    ObjectNode user = messages.addObject().put("role", "user");
    if (prompt.image() == null) {
      user.put("content", prompt.material());
    } else {
      ArrayNode parts = user.putArray("content");
      parts
          .addObject()
          .put("type", "image_url")
          .putObject("image_url")
          .put("url", "data:image/png;base64," + prompt.image());
      parts.addObject().put("type", "text").put("text", prompt.material());
    }
    body.putObject("response_format")
        .put("type", "json_schema")
        .putObject("json_schema")
        .put("name", "answer")
        .set("schema", prompt.schema());
    return body;
  }

  private static Completion read(JsonNode reply) {
    JsonNode choice = reply.path("choices").path(0);
    Tokens used = used(reply.path("usage"));
    String reason = choice.path("finish_reason").asText("no reason given");
    return switch (reason) {
      case "stop" ->
          new Completion(
              Answer.Ending.WHOLE, choice.path("message").path("content").asText(""), used);
      case "length" -> new Completion(Answer.Ending.CUT_OFF, "", used);
      default -> new Completion(Answer.Ending.BLOCKED, reason, used);
    };
  }

  /** Here, unlike at Google, the completion's count includes the thinking. */
  private static @Nullable Tokens used(JsonNode usage) {
    long thinking = usage.path("completion_tokens_details").path("reasoning_tokens").asLong();
    return usage.has("prompt_tokens")
        ? new Tokens(
            usage.path("prompt_tokens").asLong(),
            Math.max(0, usage.path("completion_tokens").asLong() - thinking),
            thinking)
        : null;
  }
}
