package dev.patchwright.store.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.model.Caps;
import dev.patchwright.core.model.CostReport;
import dev.patchwright.core.model.Dollars;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.Price;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.model.Question;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.store.Samples;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerTest {
  private static final Caps CAPS = new Caps(usd("1"), usd("3"), usd("5"));
  private static final Duration WITHIN = Duration.ofMinutes(4);

  /** A dollar for a hundred tokens, so that a token is a cent. */
  private static final Price PRICE = new Price(usd("10000"), usd("10000"));

  @TempDir Path folder;
  @AutoClose private Store store;
  private volatile Instant now = Samples.START;

  @BeforeEach
  void open() {
    store = new Store(SqliteDatabase.open(folder.resolve("db")), new MemoryBlobs(), () -> now);
  }

  private static BigDecimal usd(String sum) {
    return new BigDecimal(sum);
  }

  private Ledger.Admission reserve(String repair, String asked, String worstCase) {
    Question question =
        new Question(Blob.of(repair + asked).hash(), "jobs", repair, Purpose.PATCH, "model");
    return store.change(
        change -> new Ledger(change).reserve(question, usd(worstCase), WITHIN, CAPS));
  }

  private void bill(Ledger.Admission admission, int cents) {
    ModelCall ended =
        ((Ledger.Reserved) admission)
            .call()
            .answered(new Tokens(cents, 0, 0), PRICE, Duration.ZERO);
    store.run(change -> new Ledger(change).settle(ended));
  }

  private CostReport report() {
    return CostReport.of(store.list(Tables.MODEL_CALLS.all()));
  }

  private static Ledger.Capped capped(Ledger.Admission admission) {
    return (Ledger.Capped) admission;
  }

  @Test
  void ofTwentyCallsAtOnceOnlyThoseWhoseWorstCaseFitsAreAdmitted() throws Exception {
    List<Callable<Ledger.Admission>> asks =
        IntStream.range(0, 20)
            .<Callable<Ledger.Admission>>mapToObj(number -> () -> reserve("r" + number, "", "0.40"))
            .toList();

    try (ExecutorService threads = Executors.newFixedThreadPool(20)) {
      assertThat(threads.invokeAll(asks))
          .extracting(Future::resultNow)
          .filteredOn(Ledger.Reserved.class::isInstance)
          .hasSize(7);
    }
  }

  @Test
  void whatACallDidNotUseComesBack() {
    Ledger.Admission first = reserve("r", "a", "0.80");
    assertThat(capped(reserve("r", "b", "0.80")).forNow()).isTrue();

    bill(first, 20);
    bill(first, 20);
    bill(reserve("r", "b", "0.80"), 1);

    Ledger.Capped third = capped(reserve("r", "c", "0.80"));
    assertThat(third.forNow()).isFalse();
    assertThat(third.why())
        .contains("one repair, $1.00", "$0.21 is spent", "PATCHWRIGHT_CAP_REPAIR");
  }

  @Test
  void aDayAndAMonthHaveCapsOfTheirOwnAndEnd() {
    List.of("a", "b", "c").forEach(repair -> bill(reserve(repair, "", "1"), 100));
    assertThat(capped(reserve("d", "", "1")).why()).contains("PATCHWRIGHT_CAP_DAY");

    now = now.plus(Duration.ofDays(1));
    List.of("d", "e").forEach(repair -> bill(reserve(repair, "", "1"), 100));
    assertThat(capped(reserve("f", "", "1")).why()).contains("PATCHWRIGHT_CAP_MONTH");
    bill(reserve("f", "free", "0"), 0);

    now = now.plus(Duration.ofDays(30));
    bill(reserve("f", "", "1"), 50);
    assertThat(report().lines())
        .extracting(line -> line.month() + " " + line.calls() + " " + Dollars.format(line.usd()))
        .containsExactly("2027-02 1 $0.50", "2027-01 6 $5.00");
  }

  @Test
  void aCallThatACrashLeftOpenCountsAtItsWorstAfterARestart() {
    reserve("r", "a", "0.60");
    store.close();
    open();

    assertThat(capped(reserve("r", "a", "0.60")).forNow()).isFalse();
    assertThat(report().lines())
        .singleElement()
        .satisfies(line -> assertThat(line.assumedUsd()).isEqualByComparingTo("0.60"));
  }

  @Test
  void aBillThatComesAfterItsDeadlineCorrectsTheBooks() {
    Ledger.Admission slow = reserve("r", "a", "0.60");
    now = now.plus(WITHIN.multipliedBy(2));
    assertThat(capped(reserve("r", "b", "0.60")).forNow()).isFalse();

    bill(slow, 5);

    assertThat(report().usd()).isEqualByComparingTo("0.05");
    assertThat(reserve("r", "b", "0.95")).isInstanceOf(Ledger.Reserved.class);
  }
}
