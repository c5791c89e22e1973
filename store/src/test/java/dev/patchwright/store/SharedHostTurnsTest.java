package dev.patchwright.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.fetch.HostTurns;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedHostTurnsTest {
  private static final Duration GAP = Duration.ofSeconds(1);

  @TempDir Path folder;

  private Store instance() {
    return new Store(
        SqliteDatabase.open(folder.resolve("db")),
        new MemoryBlobs(),
        InstantSource.fixed(Samples.START));
  }

  @Test
  void workersThatAskAtOnceNeverGetTheSameTurn() {
    try (Store one = instance();
        Store other = instance()) {
      List<Long> turns =
          IntStream.range(0, 20)
              .parallel()
              .mapToObj(i ->
                  new SharedHostTurns(i % 2 == 0 ? one : other)
                      .take("example.com", GAP, Duration.ofMinutes(1))
                      .after()
                      .toSeconds())
              .sorted()
              .toList();
      assertThat(turns).isEqualTo(LongStream.range(0, 20).boxed().toList());
    }
  }

  @Test
  void aHoldOutlivesTheWorkerThatWasToldToWait() {
    try (Store told = instance()) {
      new SharedHostTurns(told).hold("example.com", Duration.ofHours(1));
    }
    try (Store next = instance()) {
      HostTurns turns = new SharedHostTurns(next);
      assertThat(turns.take("example.com", GAP, GAP))
          .isEqualTo(new HostTurns.Turn(Duration.ofHours(1), false));
      assertThat(turns.take("example.org", GAP, GAP))
          .isEqualTo(new HostTurns.Turn(Duration.ZERO, true));
    }
  }
}
