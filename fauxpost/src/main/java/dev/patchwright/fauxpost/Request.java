package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A request with its form fields, from the body of a POST or else from the query. */
record Request(String path, boolean post, Map<String, String> fields) {
  private static final int MAX_FORM_BYTES = 16 * 1024;

  /** Empty where the form is too long or not URL-encoded. */
  static Optional<Request> of(HttpExchange exchange) throws IOException {
    URI uri = exchange.getRequestURI();
    boolean post = exchange.getRequestMethod().equals("POST");
    byte[] body = exchange.getRequestBody().readNBytes(MAX_FORM_BYTES + 1);
    if (body.length > MAX_FORM_BYTES) {
      return Optional.empty();
    }
    String form = post ? new String(body, UTF_8) : requireNonNullElse(uri.getRawQuery(), "");
    try {
      return Optional.of(new Request(uri.getPath(), post, decode(form)));
    } catch (IllegalArgumentException badEscape) {
      return Optional.empty();
    }
  }

  String field(String name) {
    return fields.getOrDefault(name, "");
  }

  /** Zero, which no page has, where the number can't be read. */
  int pageNumber() {
    return requireNonNullElse(Ints.tryParse(fields.getOrDefault("page", "1")), 0);
  }

  private static Map<String, String> decode(String form) {
    Map<String, String> fields = new HashMap<>();
    for (String pair : Splitter.on('&').omitEmptyStrings().split(form)) {
      String[] parts = pair.split("=", 2);
      fields.put(
          URLDecoder.decode(parts[0], UTF_8),
          parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "");
    }
    return fields;
  }
}
