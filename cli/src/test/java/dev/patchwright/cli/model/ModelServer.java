package dev.patchwright.cli.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.core.Json;
import dev.patchwright.core.model.Purpose;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Speaks the Gemini API's and OpenAI's wire formats on loopback, from a script for each purpose.
 */
final class ModelServer implements AutoCloseable {
  static final String KEY = "made-up-key-0123456789";

  /** What 1,000 tokens of input, 200 of output and 300 of thinking cost at the list price. */
  static final BigDecimal USD_A_CALL = new BigDecimal("0.00525");

  enum Wire {
    GEMINI,
    VERTEX,
    OPENAI
  }

  record Call(Purpose purpose, String path, Headers headers, JsonNode body) {
    boolean openAi() {
      return path.endsWith("/chat/completions");
    }

    String text() {
      return String.join("\n", body.findValuesAsText(openAi() ? "content" : "text"));
    }

    int room() {
      return body.findPath(openAi() ? "max_tokens" : "maxOutputTokens").asInt();
    }
  }

  record Reply(int status, Map<String, String> headers, String body) {}

  interface Line {
    Reply to(Call call) throws InterruptedException;
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Map<Purpose, List<Line>> scripts = new ConcurrentHashMap<>();
  private final List<Call> calls = new CopyOnWriteArrayList<>();

  ModelServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(threads);
    server.createContext("/", this::serve);
    server.start();
    on(Purpose.DIAGNOSIS, diagnosis());
    on(
        Purpose.REVIEW,
        says(
            Json.write(
                Map.of(
                    "changed",
                    "Two class names.",
                    "moreForgiving",
                    "Nothing.",
                    "riskier",
                    "Nothing."))));
    on(Purpose.DOCTOR, says("{\"ready\": true}"));
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** The settings that lead here, with more as names and values. */
  Map<String, String> environment(Wire wire, String... more) {
    Map<String, String> environment =
        new HashMap<>(
            switch (wire) {
              case GEMINI -> Map.of("GEMINI_API_KEY", KEY, "GOOGLE_GEMINI_BASE_URL", address());
              case VERTEX ->
                  Map.of(
                      "GEMINI_API_KEY",
                      KEY,
                      "GOOGLE_GENAI_USE_VERTEXAI",
                      "true",
                      "GOOGLE_VERTEX_BASE_URL",
                      address());
              case OPENAI ->
                  Map.of(
                      "PATCHWRIGHT_AUTHOR_KEY",
                      KEY,
                      "PATCHWRIGHT_AUTHOR_URL",
                      address() + "/v1/",
                      "PATCHWRIGHT_AUTHOR_MODEL",
                      "qwen3:32b",
                      "PATCHWRIGHT_MODEL_PRICES",
                      "qwen3:32b=1.50/7.50");
            });
    for (int i = 0; i < more.length; i += 2) {
      environment.put(more[i], more[i + 1]);
    }
    return environment;
  }

  /** The last line is repeated. */
  void on(Purpose purpose, Line... lines) {
    scripts.put(purpose, List.of(lines));
  }

  List<Call> calls() {
    return calls;
  }

  List<Call> calls(Purpose purpose) {
    return calls.stream().filter(call -> call.purpose() == purpose).toList();
  }

  static Line diagnosis(String... fieldsGone) {
    return says(
        Json.write(
            Map.of(
                "cause",
                "The classes were renamed.",
                "plan",
                "Use the new ones.",
                "fieldsGone",
                fieldsGone)));
  }

  static Line patch(String parser) {
    return says(Json.write(Map.of("note", "Follows the new classes.", "parser", parser)));
  }

  static Line says(String text) {
    return ends(text, "STOP", "stop");
  }

  static Line ends(String text, String atGoogle, String atOpenAi) {
    return call ->
        new Reply(
            200,
            Map.of(),
            call.openAi()
                ? """
                {"choices": [{"message": {"role": "assistant", "content": %s}, "finish_reason": "%s"}],
                 "usage": {"prompt_tokens": 1000, "completion_tokens": 500, "completion_tokens_details": {"reasoning_tokens": 300}}}
                """
                    .formatted(Json.write(text), atOpenAi)
                : """
                {"candidates": [{"content": {"role": "model", "parts": [{"text": "Let me see.", "thought": true}, {"text": %s}]}, "finishReason": "%s"}],
                 "usageMetadata": {"promptTokenCount": 1000, "candidatesTokenCount": 200, "thoughtsTokenCount": 300}}
                """
                    .formatted(Json.write(text), atGoogle));
  }

  static Line fails(int status, String message) {
    return _ ->
        new Reply(
            status,
            Map.of(),
            Json.write(Map.of("error", Map.of("code", status, "message", message))));
  }

  static Line rateLimits(int seconds) {
    return call ->
        call.openAi()
            ? new Reply(
                429,
                Map.of("Retry-After", String.valueOf(seconds)),
                "{\"error\": {\"message\": \"Slow down.\"}}")
            : new Reply(
                429,
                Map.of(),
                """
                {"error": {"code": 429, "message": "Quota exceeded.", "status": "RESOURCE_EXHAUSTED",
                 "details": [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "%ds"}]}}
                """
                    .formatted(seconds));
  }

  static Line after(CountDownLatch gate, Line line) {
    return call -> {
      gate.await();
      return line.to(call);
    };
  }

  static Line hangs() {
    return after(new CountDownLatch(1), says(""));
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode body = Json.MAPPER.readTree(exchange.getRequestBody());
      Call call =
          new Call(
              purpose(body),
              exchange.getRequestURI().toString(),
              exchange.getRequestHeaders(),
              body);
      Reply reply = next(call).to(call);
      reply.headers().forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(reply.status(), 0);
      exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized Line next(Call call) {
    List<Line> script = scripts.get(call.purpose());
    Line line = script.get(Math.min(calls(call.purpose()).size(), script.size() - 1));
    calls.add(call);
    return line;
  }

  private static Purpose purpose(JsonNode body) {
    return switch (body.findPath("required").path(0).asText()) {
      case "cause" -> Purpose.DIAGNOSIS;
      case "note" -> Purpose.PATCH;
      case "parser" -> Purpose.SYNTAX;
      case "changed" -> Purpose.REVIEW;
      case "seen" -> Purpose.HEALING;
      default -> Purpose.DOCTOR;
    };
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }
}
