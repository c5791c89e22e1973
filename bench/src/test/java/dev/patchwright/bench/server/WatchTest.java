package dev.patchwright.bench.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WatchTest {
  private static long missed(int... seconds) {
    return new Watch(1, Duration.ofMinutes(5), Duration.ofMinutes(15))
        .missed(Instant.EPOCH, IntStream.of(seconds).mapToObj(Instant::ofEpochSecond).toList());
  }

  @Test
  void jitterIsNoMiss() {
    assertThat(missed(700, 430, 100)).isZero();
  }

  @Test
  void aCheckThatIsLeftOutCountsWhereverItWasDue() {
    assertThat(List.of(missed(400, 700), missed(100, 700), missed(100, 400))).containsOnly(1L);
    assertThat(missed()).isPositive();
  }
}
