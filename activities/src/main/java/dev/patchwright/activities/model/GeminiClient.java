package dev.patchwright.activities.model;

import static java.util.stream.Collectors.joining;

import com.google.genai.Client;
import com.google.genai.errors.GenAiIOException;
import com.google.genai.types.Candidate;
import com.google.genai.types.ClientOptions;
import com.google.genai.types.Content;
import com.google.genai.types.GenerateContentConfig;
import com.google.genai.types.GenerateContentResponse;
import com.google.genai.types.HttpOptions;
import com.google.genai.types.HttpRetryOptions;
import com.google.genai.types.Part;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.Tokens;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Gemini API and Vertex AI, through Google's client. */
final class GeminiClient implements ModelClient {
  private final Client client;

  private GeminiClient(Client.Builder builder, @Nullable String baseUrl, Duration timeout) {
    // Left alone, the client tries five times and waits for ever.
    HttpOptions.Builder http =
        HttpOptions.builder()
            .timeout((int) timeout.toMillis())
            .retryOptions(HttpRetryOptions.builder().attempts(1));
    this.client =
        builder
            .httpOptions((baseUrl == null ? http : http.baseUrl(baseUrl)).build())
            .clientOptions(
                ClientOptions.builder().customHttpClient(ErrorReply.client(timeout)).build())
            .build();
  }

  static ModelClient of(Endpoint.GeminiApi api, Duration timeout) {
    return new GeminiClient(
        Client.builder().vertexAI(false).apiKey(api.key().reveal()), api.baseUrl(), timeout);
  }

  static ModelClient of(Endpoint.Vertex vertex, Duration timeout) {
    Client.Builder builder = Client.builder().vertexAI(true);
    String project = vertex.project();
    try {
      return new GeminiClient(
          project == null
              ? builder.apiKey(vertex.key().reveal())
              : builder.project(project).location(vertex.location()),
          vertex.baseUrl(),
          timeout);
    } catch (GenAiIOException _) {
      throw Refusal.badInput(
          "Vertex AI found no credentials. Set GOOGLE_APPLICATION_CREDENTIALS, or run `gcloud auth application-default login`.");
    }
  }

  @Override
  public Completion complete(String model, Prompt prompt, int room) throws IOException {
    GenerateContentConfig config =
        GenerateContentConfig.builder()
            .systemInstruction(Content.fromParts(Part.fromText(prompt.instructions())))
            .responseMimeType("application/json")
            .responseJsonSchema(Json.MAPPER.convertValue(prompt.schema(), Object.class))
            .maxOutputTokens(room)
            .build();
    try {
      return read(client.models.generateContent(model, content(prompt), config));
    } catch (RuntimeException e) {
      throw new IOException(e);
    }
  }

  private static Content content(Prompt prompt) {
    Part text = Part.fromText(prompt.material());
    return prompt.image() == null
        ? Content.fromParts(text)
        : Content.fromParts(
            Part.fromBytes(Base64.getDecoder().decode(prompt.image()), "image/png"), text);
  }

  /** The response's own {@code text()} hands out a cut-off answer, and throws on a blocked one. */
  private static Completion read(GenerateContentResponse response) {
    Tokens used =
        response
            .usageMetadata()
            .filter(usage -> usage.promptTokenCount().isPresent())
            .map(usage ->
                new Tokens(
                    usage.promptTokenCount().orElse(0),
                    usage.candidatesTokenCount().orElse(0),
                    usage.thoughtsTokenCount().orElse(0)))
            .orElse(null);
    Optional<Candidate> candidate =
        response.candidates().stream().flatMap(List::stream).findFirst();
    String reason =
        candidate
            .flatMap(Candidate::finishReason)
            .map(Object::toString)
            .or(() ->
                response
                    .promptFeedback()
                    .flatMap(feedback -> feedback.blockReason())
                    .map(Object::toString))
            .orElse("no reason given");
    return switch (reason) {
      case "STOP" -> new Completion(Answer.Ending.WHOLE, text(candidate), used);
      case "MAX_TOKENS" -> new Completion(Answer.Ending.CUT_OFF, "", used);
      default -> new Completion(Answer.Ending.BLOCKED, reason, used);
    };
  }

  private static String text(Optional<Candidate> candidate) {
    return candidate.flatMap(Candidate::content).flatMap(Content::parts).orElse(List.of()).stream()
        .filter(part -> !part.thought().orElse(false))
        .flatMap(part -> part.text().stream())
        .collect(joining());
  }
}
