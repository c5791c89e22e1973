package dev.patchwright.store.tally;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.model.Question;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.store.Samples;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.rules.Ledger;
import dev.patchwright.store.sqlite.SqliteDatabase;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TalliesTest {
  @TempDir Path folder;

  @Test
  void aBillThatIsBookedTwiceCountsOnce() {
    try (Store store =
        new Store(
            SqliteDatabase.open(folder.resolve("db")), new MemoryBlobs(), InstantSource.system())) {
      for (String source : List.of("jobs", "flats")) {
        Question question =
            new Question(Blob.of(source).hash(), source, "repair", Purpose.PATCH, "any");
        ModelCall open =
            new ModelCall(
                source,
                question,
                Samples.START,
                Samples.START,
                ModelCall.Stage.OPEN,
                Tokens.NONE,
                0,
                BigDecimal.TEN);
        ModelCall answered =
            new ModelCall(
                source,
                question,
                Samples.START,
                Samples.START,
                ModelCall.Stage.ANSWERED,
                new Tokens(100, 20, 3),
                0,
                new BigDecimal("0.25"));
        store.run(change -> change.put(Tables.MODEL_CALLS, open));
        store.run(change -> new Ledger(change).settle(answered));
        store.run(change -> new Ledger(change).settle(answered));
      }

      Totals totals = new Totals(store);
      assertThat(totals.of(Measure.MODEL_DOLLARS, Purpose.PATCH)).isEqualTo(0.5);
      assertThat(totals.of(Measure.MODEL_DOLLARS, Purpose.REVIEW)).isZero();
      assertThat(
              Stream.of("input", "output", "thinking")
                  .map(kind -> totals.of(Measure.MODEL_TOKENS, kind)))
          .containsExactly(200.0, 40.0, 6.0);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 1", "1.001, 2.5", "604801, Infinity"})
  void aBucketIncludesItsBound(double seconds, double bound) {
    assertThat(Histogram.BOUNDS.get(Histogram.bucketOf(seconds))).isEqualTo(bound);
  }
}
