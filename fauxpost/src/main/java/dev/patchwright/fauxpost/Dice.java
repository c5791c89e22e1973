package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded choices. Each purpose has its own stream, so that one choice never shifts another. */
final class Dice {
  private final Random random;

  Dice(long seed, String purpose) {
    // Hashed, because Random's first draws are alike for neighbouring seeds.
    random = new Random(Hashing.farmHashFingerprint64().hashString(purpose + seed, UTF_8).asLong());
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean flip() {
    return random.nextBoolean();
  }

  <T> T pick(List<T> options) {
    return options.get(below(options.size()));
  }

  String pick(String... options) {
    return pick(List.of(options));
  }

  <T> List<T> shuffled(List<T> options) {
    List<T> copy = new ArrayList<>(options);
    Collections.shuffle(copy, random);
    return copy;
  }

  /** Between one and {@code most} of the options, in any order. */
  <T> List<T> some(List<T> options, int most) {
    return shuffled(options).subList(0, 1 + below(most));
  }
}
