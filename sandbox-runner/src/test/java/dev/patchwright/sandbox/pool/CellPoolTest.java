package dev.patchwright.sandbox.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.sandbox.cell.Interpreter;
import dev.patchwright.sandbox.cell.Limits;
import dev.patchwright.sandbox.cell.Wire;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellPoolTest {
  private static final Limits TIGHT = new Limits(Duration.ofSeconds(2), 96);
  private static final String TITLES =
      "const parse = ($) => $('h1').toArray().map((h) => ({ title: $(h).text() }))";

  private static CellPool pool;

  @BeforeAll
  static void start() {
    pool = CellPool.start(2, CellCommand.confined(TIGHT).shortLived());
    pool.awaitReady();
  }

  @AfterAll
  static void stop() {
    pool.close();
  }

  @Test
  void answersEachBatchInItsOwnOrderWhileOthersRun() {
    List<String> titles = List.of("a", "ü😀", "a", "c", "ü😀", "a");
    List<Job> jobs = titles.stream().map(title -> job(TITLES, "<h1>" + title)).toList();
    long before = pool.runs();

    List<CompletableFuture<List<Run>>> batches =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(() -> pool.run(jobs), Thread::startVirtualThread))
            .limit(3)
            .toList();

    assertThat(batches)
        .allSatisfy(batch -> assertThat(batch.join()).map(CellPoolTest::title).isEqualTo(titles));
    assertThat(pool.runs() - before).isEqualTo(18);
  }

  @Test
  void givesWhatTheInterpreterGivesInProcess() {
    Page page =
        new Page(
            "https://example.org/",
            Instant.EPOCH,
            Blob.wrap(new byte[] {'<', 'p', '>', (byte) 0x80}),
            "ISO-8859-1");
    Parser parser =
        new Parser(
            "const parse = ($) => [{ a: $('p').text(), b: [1e21, 0.1, null, true], c: Math.random(), d: '\\ud800' }]");
    List<Job> jobs = List.of(Job.traced(parser, page).withSeed(7));

    List<Run> runs = pool.run(jobs);

    assertThat(runs).isEqualTo(new Interpreter().run(jobs));
    assertThat(runs.getFirst().rows().getFirst().get("a").plain()).isEqualTo("€");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          for (;;); -> TIME_LIMIT -> time limit of 2 s
          for (const all = []; ; ) all.push(new Float64Array(4e6)) -> MEMORY_LIMIT -> memory limit of 96 MB
          for (;;) console.log('x'.repeat(999)) -> OUTPUT_LIMIT -> printed over 1 MB
          import fs from 'node:fs' -> FORBIDDEN -> no modules
          const parse = (_, page) => fetch(page.url) -> FORBIDDEN -> network
          """)
  void failsTheOneRunThatMeetsALimit(String source, Run.Cause cause, String words) {
    List<Run> runs = pool.run(List.of(job(source, "<h1>a"), job(TITLES, "<h1>a")));

    assertFailed(runs.getFirst(), cause, words);
    assertThat(title(runs.getLast())).isEqualTo("a");
    assertThat(title(run(pool, TITLES, "<h1>next"))).isEqualTo("next");
  }

  @Test
  void killsARunThatCannotBeCancelled() {
    long before = pool.kills();

    Run run = run(pool, "[].indexOf.call({ length: 2 ** 53 - 1 }, 1)", "");

    assertFailed(run, Run.Cause.TIME_LIMIT, "time limit of 2 s");
    assertThat(pool.kills() - before).isEqualTo(1);
    assertThat(title(run(pool, TITLES, "<h1>next"))).isEqualTo("next");
  }

  @Test
  void replacesTheCellsInWhichTheStackOverflowed() {
    long before = pool.kills();

    Run run = run(pool, "const parse = ($) => $('h1').text(() => parse($))", "<h1>a");

    assertFailed(run, Run.Cause.THREW, "keeps calling itself");
    assertThat(pool.kills() - before).isEqualTo(2);
    assertThat(title(run(pool, TITLES, "<h1>next"))).isEqualTo("next");
  }

  @Test
  void blamesThePageWhenItsTreeDoesNotFit() {
    assertFailed(
        run(pool, TITLES, "<p a>x".repeat(2_000_000)), Run.Cause.MEMORY_LIMIT, "Reading the page");
  }

  @Test
  void startsAnotherCellOnlyOnceJobsHaveHadToWait() {
    try (CellPool growing =
        CellPool.start(2, CellCommand.unconfined(TIGHT, "-Dtest=grown").shortLived())) {
      assertThat(title(run(growing, TITLES, "<h1>a"))).isEqualTo("a");
      assertThat(cellsMarked("-Dtest=grown")).hasSize(1);

      Stream.generate(() ->
              CompletableFuture.supplyAsync(
                  () -> run(growing, "for (;;);", ""), Thread::startVirtualThread))
          .limit(2)
          .toList()
          .forEach(CompletableFuture::join);

      await().atMost(Duration.ofMinutes(1)).until(() -> cellsMarked("-Dtest=grown").size() == 2);
    }
  }

  @Test
  void refusesOversizedInputBeforeRunningAnything() {
    assertThatThrownBy(() -> run(pool, TITLES, "x".repeat(SizeLimit.PAGE.bytes() + 1)))
        .hasMessageContaining("page is over the limit of 20 MB");
    assertThatThrownBy(() -> run(pool, " ".repeat(SizeLimit.PARSER.bytes() + 1), ""))
        .hasMessageContaining("parser is over the limit of 1 MB");
  }

  @Test
  void replacesACellThatDiedAndLeavesNoneBehind() {
    try (CellPool bare =
        CellPool.start(1, CellCommand.unconfined(TIGHT, "-Dtest=replaced").shortLived())) {
      bare.awaitReady();
      assertThat(cellsMarked("-Dtest=replaced"))
          .singleElement()
          .satisfies(ProcessHandle::destroyForcibly);

      assertThat(title(run(bare, TITLES, "<h1>a"))).isEqualTo("a");
      assertThat(bare.layers()).last().asString().contains("bubblewrap is off");
    }
    assertThat(cellsMarked("-Dtest=replaced")).isEmpty();
  }

  @Test
  void saysWhyNoCellCanStart() {
    try (CellPool broken = CellPool.start(1, CellCommand.unconfined(TIGHT, "--no-such-option"))) {
      assertThatThrownBy(broken::awaitReady)
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("--no-such-option");
    }
  }

  @Test
  void aCellHasNoEnvironmentAndEndsWithItsInputEvenInMidRun() throws Exception {
    Process cell = CellCommand.unconfined(new Limits(Duration.ofHours(1), 96)).shortLived().start();
    try {
      Wire wire = new Wire(cell.getInputStream(), cell.getOutputStream());
      wire.expect(Wire.Signal.READY);
      wire.send(job("for (;;);", ""));
      wire.expect(Wire.Signal.STARTED);
      Path environment = Path.of("/proc/" + cell.pid() + "/environ");
      if (Files.exists(environment)) {
        assertThat(Files.readString(environment).replace("LC_ALL=C.UTF-8\0", "")).isEmpty();
      }

      cell.getOutputStream().close();

      assertThat(cell.waitFor(1, TimeUnit.MINUTES)).isTrue();
    } finally {
      cell.destroyForcibly();
    }
  }

  @Test
  void bubblewrapHidesFilesAndTheNetwork(@TempDir Path folder) throws Exception {
    Path home = Path.of(System.getProperty("java.home"));
    Path java = home.resolve("bin/java");
    Path secret = Files.writeString(folder.resolve("secret"), "");
    Path probe =
        Files.writeString(
            folder.resolve("Probe.java"),
            """
            void main(String[] args) {
              IO.print(Files.exists(Path.of(args[0])) ? "file " : "no file ");
              try (var _ = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(args[1]))) {
                IO.print("network");
              } catch (IOException e) {
                IO.print("no network");
              }
            }\
            """);
    List<String> command = new ArrayList<>(Bubblewrap.prefix(java, List.of(home, probe)));
    assumeTrue(!command.isEmpty(), "bubblewrap does not work here");

    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      command.addAll(
          List.of(
              java.toString(),
              probe.toString(),
              secret.toString(),
              String.valueOf(server.getLocalPort())));

      assertThat(new ProcessBuilder(command).start().getInputStream())
          .hasContent("no file no network");
    }
  }

  private static List<ProcessHandle> cellsMarked(String option) {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains(option))
        .toList();
  }

  private static void assertFailed(Run run, Run.Cause cause, String words) {
    assertThat(run).isInstanceOf(Run.Failed.class);
    assertThat(((Run.Failed) run).message()).contains(words);
    assertThat(((Run.Failed) run).cause()).isEqualTo(cause);
  }

  private static Run run(CellPool cells, String source, String html) {
    return cells.run(List.of(job(source, html))).getFirst();
  }

  private static Job job(String source, String html) {
    return Job.of(new Parser(source), Page.of("http://127.0.0.1/", Instant.EPOCH, html));
  }

  private static String title(Run run) {
    assertThat(run).isInstanceOf(Run.Completed.class);
    return run.rows().getFirst().get("title").plain();
  }
}
