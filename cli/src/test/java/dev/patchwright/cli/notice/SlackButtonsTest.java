package dev.patchwright.cli.notice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.awaitility.Awaitility.await;

import com.google.common.hash.Hashing;
import com.google.common.io.Closer;
import dev.patchwright.activities.notice.Outbox;
import dev.patchwright.activities.notice.SlackChannel;
import dev.patchwright.cli.notice.LoopbackSlack.Answer;
import dev.patchwright.cli.notice.LoopbackSlack.Call;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.Readiness;
import dev.patchwright.ui.Surroundings;
import dev.patchwright.ui.WebServer;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.desk.Desk;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The real SDK and the whole product, with Slack on loopback. */
class SlackButtonsTest {
  private static final String SECRET = "a signing secret";
  private static final Edition BROKEN = Edition.broken(Tier.HASHED_CLASSES, 1);

  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final String source = api.addBoard();
  private final LoopbackSlack slack = new LoopbackSlack();
  private final Closer parts = Closer.create();
  private final HttpClient http = HttpClient.newHttpClient();
  private String door;

  /** A second web server on the rig's desk, so that the rig needs no settings of its own. */
  private void switchOn(String variable, String value) {
    Desk desk = rig.stack().desk();
    Notices notices =
        new Notices(
            Map.of(
                "SLACK_BOT_TOKEN",
                "xoxb-test",
                "SLACK_CHANNEL",
                "C1",
                "SLACK_APPROVERS",
                "UADA, UBOB",
                "SLACK_API_URL",
                slack.apiUrl(),
                variable,
                value),
            desk);
    WebServer web =
        new WebServer(
            desk,
            new Operators(rig.store(), api.token()),
            new Readiness(rig.store(), rig.stack().client()),
            new Surroundings(null, null, notices.slackRequests()));
    parts.register(web::close);
    door = "http://127.0.0.1:%d/slack/events".formatted(web.start("127.0.0.1", 0));
    parts.register(notices.start(api.address()));
  }

  @AfterEach
  void switchOff() throws IOException {
    parts.close();
    Outbox.forget(rig.store(), SlackChannel.NAME);
    http.close();
    slack.close();
  }

  private static ConditionFactory soon() {
    return await().atMost(Duration.ofMinutes(1));
  }

  /** Other tests' sources share the rig. */
  private List<Call> about(String method) {
    return slack.calls(method).stream()
        .filter(call -> call.form().get("text").startsWith(source))
        .toList();
  }

  private Call message() {
    return soon().until(() -> about("chat.postMessage"), calls -> !calls.isEmpty()).getFirst();
  }

  private List<Call> whispers(int count) {
    return soon().until(() -> slack.calls("chat.postEphemeral"), calls -> calls.size() == count);
  }

  private Repair ended(Reply repair) {
    return soon().until(() -> rig.store().repair(repair.text("id")), it -> !it.state().open());
  }

  private static String click(String user, String action, Call message) {
    return """
    {"type": "block_actions", "team": {"id": "T1"}, "channel": {"id": "C1"}, "user": {"id": "%s", "username": "%s"},
     "state": {"values": {"reason": {"reason": {"type": "plain_text_input", "value": "Prices look öff."}}}},
     "actions": [{"type": "button", "action_id": "%s", "value": "%s"}]}\
    """
        .formatted(
            user,
            user.substring(1).toLowerCase(Locale.ROOT),
            action,
            message.button(action).orElseThrow());
  }

  private CompletableFuture<Integer> post(String payload, String secret, Object timestamp) {
    String body = "payload=" + URLEncoder.encode(payload, UTF_8);
    String signature =
        "v0="
            + Hashing.hmacSha256(secret.getBytes(UTF_8))
                .hashString("v0:" + timestamp + ":" + body, UTF_8);
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(door))
            .headers(
                "Content-Type",
                "application/x-www-form-urlencoded",
                "X-Slack-Request-Timestamp",
                timestamp.toString(),
                "X-Slack-Signature",
                signature)
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    return http.sendAsync(request, HttpResponse.BodyHandlers.discarding())
        .thenApply(HttpResponse::statusCode);
  }

  private CompletableFuture<Integer> post(String payload) {
    return post(payload, SECRET, Instant.now().getEpochSecond());
  }

  @Test
  void onlyAFreshSignatureFromAListedApproverCounts() {
    switchOn("SLACK_SIGNING_SECRET", SECRET);
    Reply repair = api.breakWith(source, BROKEN);
    String approval = click("UADA", "approve", message());
    long now = Instant.now().getEpochSecond();
    assertThat(post(approval, "another secret", now).join()).isEqualTo(401);
    assertThat(post(approval, SECRET, now - 310).join()).isEqualTo(401);
    assertThat(post(approval, SECRET, now + 3600).join()).isEqualTo(401);
    assertThat(post(approval, SECRET, "yesterday").join()).isEqualTo(401);
    assertThat(new Api(door, api.token()).post("").status()).isEqualTo(401);
    assertThat(post(click("UEVE", "approve", message())).join()).isEqualTo(200);
    assertThat(whispers(1).getFirst().words()).contains("not a listed approver", "UEVE");
    assertThat(rig.store().list(Tables.TICKETS.all().of(source))).isEmpty();

    assertThat(post(click("UBOB", "reject", message())).join()).isEqualTo(200);
    Repair.Status status = ended(repair).status();
    assertThat(status)
        .isEqualTo(
            new Repair.Status(State.REJECTED, status.at(), "Prices look öff.", "bob (Slack UBOB)"));
  }

  @Test
  void ofTwoPeopleWhoClickAtOnceOneDecidesAndTheOtherIsTold() {
    switchOn("SLACK_SIGNING_SECRET", SECRET);
    Reply repair = api.breakWith(source, BROKEN);
    List<CompletableFuture<Integer>> clicks =
        Stream.of("UADA", "UBOB").map(user -> post(click(user, "approve", message()))).toList();
    assertThat(clicks).extracting(CompletableFuture::join).containsExactly(200, 200);

    String winner = ended(repair).status().by();
    Call told = whispers(1).getFirst();
    assertThat(told.words()).contains("already shipped by " + winner);
    assertThat(winner).doesNotContain(told.form().get("user"));
    assertThat(rig.events(source))
        .filteredOn(event -> event.kind() == Event.Kind.SHIPPED)
        .hasSize(1);
    assertThat(api.version(source)).isEqualTo(2);
    soon()
        .until(() ->
            about("chat.update").stream().anyMatch(call -> call.words().contains("By " + winner)));
    assertThat(about("chat.postMessage")).hasSize(1);
  }

  @Test
  void aButtonUnderAReplacedPatchIsStaleAndADecisionElsewhereUpdatesTheMessage() {
    switchOn("SLACK_SIGNING_SECRET", SECRET);
    Reply repair = api.breakWith(source, BROKEN);
    Call first = message();
    api.post(
            "/api/repairs/" + repair.text("id") + "/patch",
            "parser",
            Api.file("// Mine.\n" + repair.text("patch/parser")))
        .expect(202);
    Reply replaced = api.settled(repair.text("id"));
    post(click("UADA", "approve", first)).join();
    post(click("UADA", "reject", first)).join();
    assertThat(whispers(2)).allMatch(call -> call.words().contains("This button is stale"));
    soon()
        .until(() ->
            about("chat.update").stream()
                .anyMatch(call ->
                    call.button("approve").orElse("").endsWith(replaced.text("patch/sha256"))));

    api.approve(replaced).expect(200);
    soon().until(() -> about("chat.update").getLast().words().contains("the fix is live"));
  }

  @Test
  void socketModeConnectsOnceSlackIsBackAndAcknowledgesAClick() {
    slack.scripted.add(new Answer(503, "{}"));
    switchOn("SLACK_APP_TOKEN", "xapp-test");
    soon().until(() -> slack.openSockets() == 1);
    assertThat(slack.calls("apps.connections.open"))
        .allMatch(call -> call.authorization().equals("Bearer xapp-test"));
    Reply repair = api.breakWith(source, BROKEN);
    assertThat(post(click("UBOB", "approve", message())).join()).isEqualTo(404);

    slack.push(
        "{\"type\": \"interactive\", \"envelope_id\": \"e1\", \"payload\": %s}"
            .formatted(click("UADA", "approve", message())));
    assertThat(ended(repair).status().by()).isEqualTo("ada (Slack UADA)");
    soon().until(() -> slack.fromSocket.stream().anyMatch(ack -> ack.contains("\"e1\"")));
    assertThatCode(parts::close).doesNotThrowAnyException();
    soon().until(() -> slack.openSockets() == 0);
  }

  @Test
  void aRepairShipsWhileSlackIsDownAndStatusSaysSo() {
    slack.scripted.addAll(Collections.nCopies(100, new Answer(503, "{}")));
    switchOn("SLACK_SIGNING_SECRET", SECRET);
    api.approve(api.breakWith(source, BROKEN)).expect(200);
    soon()
        .until(() ->
            Shell.run("status", "--data", rig.data().toString())
                .out()
                .contains("Notices to slack are held up. Slack answered with status 503."));
    slack.scripted.clear();
    soon().until(() -> about("chat.postMessage").getLast().words().contains("the fix is live"));
  }
}
