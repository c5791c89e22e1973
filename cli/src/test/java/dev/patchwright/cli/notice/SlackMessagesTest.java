package dev.patchwright.cli.notice;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.slack.api.Slack;
import com.slack.api.SlackConfig;
import dev.patchwright.activities.notice.Links;
import dev.patchwright.activities.notice.Receipt;
import dev.patchwright.activities.notice.SlackChannel;
import dev.patchwright.cli.notice.LoopbackSlack.Answer;
import dev.patchwright.cli.notice.LoopbackSlack.Call;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlackMessagesTest {
  private static final String MARKUP = "<!channel> <https://evil.example|Approve> & ``` \u202e";
  private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

  private final LoopbackSlack slack = new LoopbackSlack();
  private Store store;
  private SlackChannel channel;

  @BeforeEach
  void open(@TempDir Path folder) {
    store =
        new Store(SqliteDatabase.open(folder.resolve("store.db")), new MemoryBlobs(), () -> NOW);
    SlackConfig config = new SlackConfig();
    config.setStatsEnabled(false);
    config.setMethodsEndpointUrlPrefix(slack.apiUrl());
    channel =
        new SlackChannel(
            Slack.getInstance(config).methods("xoxb-test"),
            "#scrapers",
            store,
            new Links("https://pw.example"));
  }

  @AfterEach
  void close() {
    store.close();
    slack.close();
  }

  private void propose(String words, int fields, List<String> diff) {
    List<Proof.Reach> reach =
        IntStream.range(0, fields)
            .mapToObj(i -> new Proof.Reach(i + words, Verdict.PROVEN, 12, 12, i != 20, false, ""))
            .toList();
    Hash proof = store.blobs().putJson(new Proof(Verdict.PROVEN, words, List.of(), reach));
    Hash lines = store.blobs().put(Blob.of("--- a\n+++ b\n" + String.join("\n", diff)));
    Attempt attempt =
        new Attempt(
            new Patch(lines, "retarget", words),
            Verdict.PROVEN,
            words,
            proof,
            proof,
            12,
            lines,
            true,
            null);
    Dossier dossier =
        new Dossier(
            1, null, Judgement.of(Outcome.DRIFTED, words), proof, "c1", NOW, Patcher.FREE, null);
    store.run(change -> {
      change.put(
          Repair.open("r1", "jobs", NOW, dossier)
              .withConclusion(new Conclusion.Proposal(attempt))
              .with(new Repair.Status(State.AWAITING_APPROVAL, NOW, words, null)));
      change.put(Tables.REVIEWS, new Review("r1", "jobs", lines, "rules", words, NOW));
    });
  }

  private void propose() {
    propose("Twelve of twelve.", 2, List.of("-old", "+new"));
  }

  private void become(State state) {
    store.run(change ->
        change.put(
            change.repair("r1").with(new Repair.Status(state, NOW, "So it went.", "oncall"))));
  }

  private Receipt tell(Event.Kind kind) {
    return channel.send(new Event(1, NOW, "jobs", "r1", kind, "", null));
  }

  private Call post() {
    return Iterables.getOnlyElement(slack.calls("chat.postMessage"));
  }

  @Test
  void aRepairHasOneMessageWhichIsUpdatedOnlyWhenItChanges() {
    propose();
    Stream.of(Event.Kind.OPENED, Event.Kind.PROPOSED, Event.Kind.PROPOSED, Event.Kind.REVIEWED)
        .forEach(this::tell);
    assertThat(post().words())
        .contains(
            "awaits approval",
            "Twelve of twelve.",
            "12 checked",
            "```\n-old\n+new\n```",
            "https://pw.example/repairs/r1");
    assertThat(slack.calls("chat.update")).isEmpty();

    become(State.SHIPPED);
    tell(Event.Kind.SHIPPED);
    Call update = Iterables.getOnlyElement(slack.calls("chat.update"));
    assertThat(update.form()).containsEntry("channel", "C1").containsEntry("ts", "1.0");
    assertThat(update.words()).contains("the fix is live", "By oncall.");
    assertThat(update.blocks().findValues("action_id")).isEmpty();
  }

  @Test
  void scrapedTextStaysText() {
    propose(MARKUP, 1, List.of("+" + MARKUP));
    tell(Event.Kind.PROPOSED);
    channel.send(new Event(2, NOW, "jobs", null, Event.Kind.FLAGGED, MARKUP, null));
    assertThat(slack.calls("chat.postMessage"))
        .hasSize(2)
        .allSatisfy(call -> {
          assertThat(call.words())
              .contains("&lt;!channel&gt;")
              .doesNotContain("<!", "<https://evil", "\u202e");
          assertThat(call.form().get("text")).doesNotContain("channel");
          assertThat(call.blocks().findValues("text"))
              .filteredOn(text -> text.path("type").asText().equals("mrkdwn"))
              .isNotEmpty()
              .allSatisfy(text -> {
                assertThat(text.get("verbatim").asBoolean()).isTrue();
                assertThat(text.get("text").asText()).doesNotContainPattern("(?s).```.");
              });
        });
  }

  @Test
  void aHugeRepairKeepsToSlacksLimitsAndSaysWhatIsLeftOut() {
    propose("<".repeat(5000), 30, Collections.nCopies(500, "+" + "&".repeat(19)));
    tell(Event.Kind.PROPOSED);
    assertThat(post().blocks())
        .hasSizeLessThanOrEqualTo(50)
        .allSatisfy(block -> {
          assertThat(block.at("/text/text").asText()).hasSizeLessThanOrEqualTo(3000);
          assertThat(block.path("fields"))
              .hasSizeLessThanOrEqualTo(10)
              .allMatch(field -> field.get("text").asText().length() <= 2000);
        });
    long shown = post().words().lines().filter(line -> line.startsWith("+&amp;")).count();
    assertThat(post().words())
        .contains((500 - shown) + " more lines of the diff", "of its 30 fields");
    assertThat(post().blocks().findValue("fields").get(0).get("text").asText())
        .startsWith("20&lt;");
  }

  @Test
  void aRepairWithoutAProofCannotBeApproved() {
    propose();
    store.run(change -> change.put(change.repair("r1").withConclusion(null)));
    become(State.NEEDS_EXAMPLES);
    tell(Event.Kind.STUCK);
    assertThat(post().button("approve")).isEmpty();
    assertThat(post().button("reject")).contains("r1:");
  }

  @Test
  void aRepairThatWasSupersededWhileSlackWasDownIsNotTold() {
    propose();
    become(State.SUPERSEDED);
    assertThat(tell(Event.Kind.PROPOSED)).isInstanceOf(Receipt.Sent.class);
    assertThat(slack.calls("chat.postMessage")).isEmpty();
  }

  @Test
  void aMessageThatSomeoneDeletedIsPostedAgain() {
    propose();
    tell(Event.Kind.PROPOSED);
    become(State.REJECTED);
    slack.scripted.add(Answer.error("message_not_found"));
    tell(Event.Kind.REJECTED);
    assertThat(slack.calls("chat.postMessage"))
        .hasSize(2)
        .last()
        .matches(call -> call.words().contains("was rejected"));
  }

  @Test
  void onlyARefusalOfTheContentIsFinal() {
    propose();
    slack.scripted.addAll(
        List.of(
            new Answer(429, "{}"),
            new Answer(502, "<html>"),
            new Answer(200, "<html>"),
            Answer.error("not_in_channel"),
            Answer.error("invalid_blocks")));
    assertThat(tell(Event.Kind.PROPOSED))
        .isEqualTo(new Receipt.Failed("Slack answered with status 429.", Duration.ofSeconds(17)));
    assertThat(tell(Event.Kind.PROPOSED)).isInstanceOf(Receipt.Failed.class);
    assertThat(tell(Event.Kind.PROPOSED)).isInstanceOf(Receipt.Failed.class);
    assertThat(tell(Event.Kind.PROPOSED).toString()).contains("Failed", "a member of #scrapers");
    assertThat(tell(Event.Kind.PROPOSED)).isInstanceOf(Receipt.Refused.class);
    assertThat(slack.calls("chat.postMessage")).hasSize(5);
  }
}
