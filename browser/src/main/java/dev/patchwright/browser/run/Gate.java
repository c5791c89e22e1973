package dev.patchwright.browser.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.patchwright.core.Json;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Origins;
import dev.patchwright.workflows.fetch.Fetched;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Holds each window's navigations until they are cleared, and adds the source's headers to requests
 * for its own origin. It works on Chromium's protocol, since Playwright's routes see no redirects,
 * and carry added headers along them.
 */
final class Gate {
  private final CDPSession chromium;
  private final Function<String, Optional<Fetched.Missed>> clearing;
  private final Consumer<StepFailed> faults;
  private final String home;
  private final Map<String, String> headers;

  Gate(
      CDPSession chromium,
      String home,
      Map<String, String> headers,
      Function<String, Optional<Fetched.Missed>> clearing,
      Consumer<StepFailed> faults) {
    this.chromium = chromium;
    this.clearing = clearing;
    this.faults = faults;
    this.home = home;
    this.headers = headers;
  }

  void open() {
    chromium.on("Fetch.requestPaused", this::paused);
    Map<String, String> requests =
        headers.isEmpty() ? Map.of("resourceType", "Document") : Map.of("urlPattern", "*");
    Map<String, String> documents = Map.of("resourceType", "Document", "requestStage", "Response");
    send("Fetch.enable", Map.of("patterns", List.of(requests, documents)));
  }

  private void paused(JsonObject event) {
    JsonNode paused = Json.read(event.toString(), JsonNode.class);
    try {
      if (paused.has("responseStatusCode") || paused.has("responseErrorReason")) {
        respond(paused);
      } else {
        request(paused);
      }
    } catch (PlaywrightException _) {
      // The page gave the request up while it was held.
    }
  }

  private void request(JsonNode paused) {
    String id = paused.path("requestId").asText();
    String url = paused.at("/request/url").asText();
    Optional<Fetched.Missed> objection =
        isOfWindow(paused) ? clearing.apply(url) : Optional.empty();
    if (objection.isPresent()) {
      boolean blocked = objection.get().outcome() == Outcome.BLOCKED;
      faults.accept(
          new StepFailed(
              blocked ? StepFailed.Kind.BLOCKED : StepFailed.Kind.OTHER, objection.get().reason()));
      send("Fetch.failRequest", Map.of("requestId", id, "errorReason", "Aborted"));
    } else if (headers.isEmpty() || !Origins.same(url, home)) {
      send("Fetch.continueRequest", Map.of("requestId", id));
    } else {
      Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      paused.at("/request/headers").forEachEntry((name, value) -> all.put(name, value.asText()));
      all.putAll(headers);
      List<Header> sent =
          all.entrySet().stream().map(it -> new Header(it.getKey(), it.getValue())).toList();
      send("Fetch.continueRequest", Map.of("requestId", id, "headers", sent));
    }
  }

  record Header(String name, String value) {
    boolean is(String wanted) {
      return name.equalsIgnoreCase(wanted);
    }
  }

  /** Chromium would show a PDF in its viewer, where no step can get at it. */
  private void respond(JsonNode paused) {
    String id = paused.path("requestId").asText();
    List<Header> given =
        paused
            .path("responseHeaders")
            .valueStream()
            .map(it -> Json.MAPPER.convertValue(it, Header.class))
            .toList();
    if (given.stream()
        .noneMatch(it -> it.is("Content-Type") && it.value().startsWith("application/pdf"))) {
      send("Fetch.continueRequest", Map.of("requestId", id));
      return;
    }
    String name =
        given.stream()
            .filter(it -> it.is("Content-Disposition"))
            .map(it -> it.value().replaceFirst("^[^;=]*(?=;|$)", ""))
            .findFirst()
            .orElse("");
    List<Header> changed = new ArrayList<>(given);
    changed.removeIf(it -> it.is("Content-Disposition"));
    changed.add(new Header("Content-Disposition", "attachment" + name));
    send(
        "Fetch.continueResponse",
        Map.of(
            "requestId",
            id,
            "responseCode",
            paused.path("responseStatusCode"),
            "responseHeaders",
            changed));
  }

  /** A window's main frame has the window's id; other frames are part of a page, as images are. */
  private boolean isOfWindow(JsonNode paused) {
    if (!paused.path("resourceType").asText().equals("Document")) {
      return false;
    }
    for (JsonElement target : chromium.send("Target.getTargets").getAsJsonArray("targetInfos")) {
      JsonObject info = target.getAsJsonObject();
      if (info.get("targetId").getAsString().equals(paused.path("frameId").asText())) {
        return info.get("type").getAsString().equals("page");
      }
    }
    return false;
  }

  private void send(String method, Map<String, ?> parameters) {
    chromium.send(method, JsonParser.parseString(Json.write(parameters)).getAsJsonObject());
  }
}
