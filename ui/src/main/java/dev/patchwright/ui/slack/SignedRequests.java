package dev.patchwright.ui.slack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import com.slack.api.app_backend.SlackSignature;
import com.slack.api.bolt.App;
import com.slack.api.bolt.request.Request;
import com.slack.api.bolt.request.RequestHeaders;
import com.slack.api.bolt.response.Response;
import com.slack.api.bolt.util.SlackRequestParser;
import dev.patchwright.core.Refusal;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.UnauthorizedResponse;
import java.time.Instant;
import java.util.Map;

/** Slack's way in over HTTP. Nothing is parsed before its signature has been checked. */
public final class SignedRequests implements Handler {
  private static final int LARGEST_BYTES = 1 << 20;
  private static final long WINDOW_SECONDS = 300;

  private final App app;
  private final SlackSignature.Verifier verifier;

  public SignedRequests(App app, String signingSecret) {
    this.app = app;
    this.verifier = new SlackSignature.Verifier(new SlackSignature.Generator(signingSecret));
  }

  @Override
  public void handle(Context call) throws Exception {
    byte[] bytes = call.bodyInputStream().readNBytes(LARGEST_BYTES + 1);
    if (bytes.length > LARGEST_BYTES) {
      throw Refusal.tooLarge("The request is over 1 MB, and none of Slack's is.");
    }
    String body = new String(bytes, UTF_8);
    String timestamp =
        Strings.nullToEmpty(call.header(SlackSignature.HeaderNames.X_SLACK_REQUEST_TIMESTAMP));
    String signature =
        Strings.nullToEmpty(call.header(SlackSignature.HeaderNames.X_SLACK_SIGNATURE));
    if (!fresh(timestamp) || !verifier.isValid(timestamp, body, signature)) {
      throw new UnauthorizedResponse(
          "The signature is wrong, or over five minutes off. Check SLACK_SIGNING_SECRET, and this machine's clock.");
    }
    Request<?> request =
        new SlackRequestParser(app.config())
            .parse(
                SlackRequestParser.HttpRequest.builder()
                    .requestUri(call.path())
                    .requestBody(body)
                    .headers(new RequestHeaders(Map.of()))
                    .build());
    if (request == null) {
      throw Refusal.badInput("This address takes only Slack's interactions.");
    }
    Response response = app.run(request);
    call.status(response.getStatusCode());
  }

  /** The SDK lets any timestamp in the future through. */
  private static boolean fresh(String timestamp) {
    Long seconds = Longs.tryParse(timestamp);
    long now = Instant.now().getEpochSecond();
    return seconds != null && seconds >= now - WINDOW_SECONDS && seconds <= now + WINDOW_SECONDS;
  }
}
