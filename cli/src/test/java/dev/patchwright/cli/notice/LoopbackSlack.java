package dev.patchwright.cli.notice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.core.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;

/** Speaks as much of Slack's Web API and Socket Mode as Patchwright uses, and keeps every call. */
final class LoopbackSlack implements AutoCloseable {
  record Call(String method, String authorization, Map<String, String> form) {
    JsonNode blocks() {
      return Json.read(form.get("blocks"), JsonNode.class);
    }

    /** Every text in its blocks. */
    String words() {
      return texts(blocks()).collect(joining("\n"));
    }

    Optional<String> button(String action) {
      return blocks().findParents("action_id").stream()
          .filter(it -> it.get("action_id").asText().equals(action))
          .map(it -> it.get("value").asText())
          .findFirst();
    }
  }

  record Answer(int status, String body) {
    static Answer error(String error) {
      return new Answer(200, "{\"ok\":false,\"error\":\"%s\"}".formatted(error));
    }
  }

  /** Given before the usual answers, one for each call. */
  final Queue<Answer> scripted = new ConcurrentLinkedQueue<>();

  final List<String> fromSocket = new CopyOnWriteArrayList<>();
  private final List<Call> calls = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Integer> socketPort = new CompletableFuture<>();
  private final InetSocketAddress anyPort =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  private final HttpServer api;
  private final WebSocketServer sockets =
      new WebSocketServer(anyPort, 1) {
        @Override
        public void onStart() {
          socketPort.complete(getPort());
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake handshake) {
          socket.send("{\"type\":\"hello\"}");
        }

        @Override
        public void onMessage(WebSocket socket, String message) {
          fromSocket.add(message);
        }

        @Override
        public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

        @Override
        public void onError(WebSocket socket, Exception failure) {
          socketPort.completeExceptionally(failure);
        }
      };

  LoopbackSlack() {
    try {
      api = HttpServer.create(anyPort, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    api.createContext("/api/", this::answer);
    api.start();
    sockets.start();
  }

  private static Stream<String> texts(JsonNode node) {
    return node.path("text").isTextual()
        ? Stream.of(node.get("text").asText())
        : node.valueStream().flatMap(LoopbackSlack::texts);
  }

  String apiUrl() {
    return "http://127.0.0.1:%d/api/".formatted(api.getAddress().getPort());
  }

  List<Call> calls(String method) {
    return calls.stream().filter(call -> call.method().equals(method)).toList();
  }

  int openSockets() {
    return sockets.getConnections().size();
  }

  void push(String message) {
    sockets.broadcast(message);
  }

  private void answer(HttpExchange exchange) throws IOException {
    String method = exchange.getRequestURI().getPath().substring("/api/".length());
    Map<String, String> form =
        Splitter.on('&')
            .omitEmptyStrings()
            .withKeyValueSeparator('=')
            .split(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    String usual =
        """
        {"ok": true, "channel": "C1", "ts": "%d.0", "url": "ws://127.0.0.1:%d/"}\
        """
            .formatted(calls("chat.postMessage").size() + 1, socketPort.join());
    Answer answer = requireNonNullElse(scripted.poll(), new Answer(200, usual));
    calls.add(
        new Call(
            method,
            exchange.getRequestHeaders().getFirst("Authorization"),
            Maps.transformValues(form, value -> URLDecoder.decode(value, UTF_8))));
    exchange.getResponseHeaders().add("Content-Type", "application/json");
    if (answer.status() == 429) {
      exchange.getResponseHeaders().add("Retry-After", "17");
    }
    exchange.sendResponseHeaders(answer.status(), 0);
    exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
    exchange.close();
  }

  @Override
  public void close() {
    api.stop(0);
    assertThatCode(sockets::stop).doesNotThrowAnyException();
  }
}
