package dev.patchwright.activities.notice;

import static dev.patchwright.activities.notice.Log.drain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.patchwright.core.event.Event;
import dev.patchwright.store.Tables;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutboxTest {
  private final List<String> tried = new CopyOnWriteArrayList<>();
  private Function<Event, Receipt> receiver = _ -> Receipt.Sent.AT_ONCE;
  private Log log;

  private final Channel channel =
      new Channel() {
        @Override
        public String name() {
          return "test";
        }

        @Override
        public Receipt send(Event event) {
          tried.add(event.text());
          return receiver.apply(event);
        }
      };

  @BeforeEach
  void open(@TempDir Path folder) {
    log = new Log(folder);
  }

  @AfterEach
  void close() {
    log.close();
  }

  private Outbox outbox() {
    return new Outbox(log.store, channel);
  }

  @Test
  void switchingOnReplaysNoHistoryEvenAfterAnEarlierSpell() {
    log.flag("old");
    Outbox first = outbox();
    log.flag("new");
    drain(first);
    Outbox.forget(log.store, "test");
    log.flag("while off");
    Outbox second = outbox();
    log.flag("on again");
    drain(second);
    assertThat(tried).containsExactly("new", "on again");
  }

  @Test
  void aRestartNeitherRepeatsNorLosesAnything() {
    Outbox before = outbox();
    log.flag("a");
    drain(before);
    log.flag("b");
    drain(outbox());
    assertThat(tried).containsExactly("a", "b");
  }

  @Test
  void theStagesOfASearchAreNotTold() {
    Outbox outbox = outbox();
    IntStream.range(0, 60).forEach(_ -> log.add(Event.Kind.VERIFIED, "stage"));
    log.flag("a");
    drain(outbox);
    assertThat(tried).containsExactly("a");
  }

  @Test
  void aFailedEventHoldsTheLaterOnesBackForEverLongerPauses() {
    Outbox outbox = outbox();
    receiver = _ -> new Receipt.Failed("down");
    log.flag("a", "b");
    List<Integer> triedAt = new ArrayList<>();
    for (int second = 0; second < 1200; second++, log.pass(1)) {
      if (outbox.sendNext()) {
        triedAt.add(second);
      }
    }
    assertThat(triedAt).containsExactly(0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 811, 1111);
    assertThat(tried).containsOnly("a");

    tried.clear();
    receiver = _ -> Receipt.Sent.AT_ONCE;
    log.pass(300);
    drain(outbox);
    assertThat(tried).containsExactly("a", "b");
  }

  @Test
  void retryAfterBindsEveryInstance() {
    Outbox outbox = outbox();
    receiver = _ -> new Receipt.Failed("busy", Duration.ofSeconds(30));
    log.flag("a");
    drain(outbox);
    log.pass(29);
    assertThat(outbox().sendNext()).isFalse();
    log.pass(1);
    assertThat(outbox().sendNext()).isTrue();
  }

  @Test
  void anEventThatCanNeverBeSentDoesNotBlockTheRest() {
    Outbox outbox = outbox();
    receiver =
        event ->
            switch (event.text()) {
              case "refused" -> new Receipt.Refused("no");
              case "faulty" ->
                  throw new IllegalStateException("A fault that this test makes on purpose.");
              default -> Receipt.Sent.AT_ONCE;
            };
    log.flag("refused", "faulty", "fine");
    for (int i = 0; i < 12; i++, log.pass(300)) {
      drain(outbox);
    }
    assertThat(tried)
        .startsWith("refused", "faulty", "faulty")
        .endsWith("fine")
        .containsOnlyOnce("refused", "fine");
  }

  @Test
  void anInstanceThatHangsIsRelievedOnceItsLeaseHasRunOut() {
    Outbox hanging = outbox();
    Outbox other = outbox();
    List<Boolean> otherSent = new ArrayList<>();
    receiver =
        _ -> {
          receiver = _ -> Receipt.Sent.AT_ONCE;
          otherSent.add(other.sendNext());
          log.pass(60);
          drain(other);
          return new Receipt.Failed("too late");
        };
    log.flag("a", "b");
    drain(hanging);
    assertThat(otherSent).containsExactly(false);
    assertThat(tried).containsExactly("a", "a", "b");
    assertThat(log.store.find(Tables.CURSORS, "test").orElseThrow().problem()).isNull();
  }

  @Test
  void severalRunningInstancesSendEachEventOnceAndInOrder() {
    List<Outbox> instances =
        Stream.generate(() -> Outbox.start(log.store, channel)).limit(3).toList();
    List<String> texts = IntStream.range(0, 40).mapToObj(String::valueOf).toList();
    texts.forEach(log::flag);
    await().atMost(Duration.ofMinutes(1)).until(() -> tried.contains("39"));
    instances.forEach(Outbox::close);
    assertThat(tried).isEqualTo(texts);
  }
}
