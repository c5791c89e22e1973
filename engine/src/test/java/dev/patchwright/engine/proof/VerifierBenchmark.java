package dev.patchwright.engine.proof;

import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Breakage;
import java.util.Arrays;

/** Times a whole verification, sandbox runs included, for the row counts given as arguments. */
final class VerifierBenchmark {
  private VerifierBenchmark() {}

  public static void main(String[] arguments) {
    java.lang.management.ThreadMXBean threads =
        java.lang.management.ManagementFactory.getThreadMXBean();
    for (String argument : arguments) {
      int rows = Integer.parseInt(argument);
      long[] whole = new long[Math.max(3, 8_000 / rows)];
      for (int round = 0; round < whole.length; round++) {
        // Other rows in each round, so that no cache of pages helps.
        Breakage breakage =
            Shop.breakage(
                Shop.LIVE,
                Shop.cards(Shop.items(round, round + rows)),
                Shop.tiles(Shop.items(round + rows / 4, round + rows / 4 + rows)));
        long start = threads.getCurrentThreadCpuTime();
        Proof proof = Shop.verify(breakage, Shop.patch("return all($, page);"));
        whole[round] = (threads.getCurrentThreadCpuTime() - start) / 1_000_000;
        Shop.assertVerdict(proof, Verdict.PROVEN);
      }
      long[] warm = Arrays.stream(whole).skip(whole.length / 2).sorted().toArray();
      System.out.printf("%d rows: median %d ms of CPU%n", rows, warm[warm.length / 2]);
    }
  }
}
