package dev.patchwright.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;

/** An operator who adds a source, breaks it and decides, and who tries again whenever we fail. */
final class Errand {
  static final int STEPS = 4;
  private static final Duration PATIENCE = Duration.ofMinutes(6);
  private static final List<Tier> TIERS =
      List.of(Tier.SILENT, Tier.RENAMED_CLASSES, Tier.HASHED_CLASSES, Tier.TABLE);

  enum Decision {
    APPROVE,
    APPROVE_TWICE_AT_ONCE,
    REJECT,
    LEAVE_WAITING;

    boolean ships() {
      return this == APPROVE || this == APPROVE_TWICE_AT_ONCE;
    }
  }

  final String source;
  final Decision decision;
  final Edition broken;
  final AtomicInteger acknowledged = new AtomicInteger();
  final AtomicInteger retries = new AtomicInteger();
  String repair;
  String sha256;

  private final List<Instance> webs;
  private final AtomicInteger turn;

  Errand(int number, Random random, List<Instance> webs) {
    this.source = "board-" + number;
    this.decision =
        switch (number % 8) {
          case 1, 5 -> Decision.APPROVE_TWICE_AT_ONCE;
          case 3 -> Decision.REJECT;
          case 7 -> Decision.LEAVE_WAITING;
          default -> Decision.APPROVE;
        };
    this.broken = Edition.broken(TIERS.get(random.nextInt(TIERS.size())), random.nextInt(1, 6));
    this.webs = webs;
    this.turn = new AtomicInteger(number);
  }

  void run(Runnable afterEachStep) {
    assertThat(call(api -> api.addBoard(source)).status()).isIn(201, 409);
    afterEachStep.run();
    repair =
        call(api -> api.post("/api/sources/" + source + "/checks", "page", Api.file(broken.html())))
            .expect(200)
            .text("repair");
    afterEachStep.run();
    Api.Reply card = card();
    assertThat(card.text("state"))
        .as("%s on %s: %s", source, broken, card.body())
        .isEqualTo("awaiting_approval");
    sha256 = card.text("patch/sha256");
    assertThat(version()).as("%s before any approval", source).isEqualTo("1");
    afterEachStep.run();
    decide();
    afterEachStep.run();
  }

  private Api.Reply card() {
    return call(
        api -> api.get("/api/repairs/" + repair + "?wait=30"),
        reply -> !"working".equals(reply.text("state")));
  }

  private void decide() {
    switch (decision) {
      case APPROVE -> send("approve");
      case APPROVE_TWICE_AT_ONCE -> {
        CompletableFuture<Void> rival =
            CompletableFuture.runAsync(() -> send("approve"), Thread::startVirtualThread);
        send("approve");
        rival.join();
      }
      case REJECT -> send("reject");
      case LEAVE_WAITING -> {}
    }
  }

  /** A conflict is right only where an earlier request, whose answer was lost, or a rival won. */
  private void send(String verb) {
    Api.Reply reply =
        call(api ->
            verb.equals("approve")
                ? api.post("/api/repairs/" + repair + "/approve", "sha256", sha256)
                : api.post("/api/repairs/" + repair + "/reject"));
    if (reply.status() == 200) {
      acknowledged.incrementAndGet();
    } else {
      reply.expect(409);
    }
    assertThat(version())
        .as("%s after %s", source, reply.body())
        .isEqualTo(decision.ships() ? "2" : "1");
  }

  private String version() {
    return call(api -> api.get("/api/sources/" + source)).expect(200).text("version");
  }

  private Api.Reply call(Function<Api, Api.Reply> request) {
    return call(request, _ -> true);
  }

  /**
   * Each try goes to the next web server. Any failure but a lost connection must be a plain 503.
   */
  private Api.Reply call(Function<Api, Api.Reply> request, Predicate<Api.Reply> done) {
    Stopwatch waited = Stopwatch.createStarted();
    String last = "";
    while (waited.elapsed().compareTo(PATIENCE) < 0 && !Thread.currentThread().isInterrupted()) {
      try {
        Api.Reply reply = request.apply(webs.get(turn.getAndIncrement() % webs.size()).api());
        assertThat(reply.status()).as(reply.body()).isNotEqualTo(500);
        if (reply.status() != 503 && reply.status() != 429 && done.test(reply)) {
          return reply;
        }
        last = reply.body();
      } catch (UncheckedIOException e) {
        last = e.toString();
      }
      retries.incrementAndGet();
      LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
    }
    throw new AssertionError("%s never got on. The last answer: %s".formatted(source, last));
  }
}
