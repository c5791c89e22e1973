package dev.patchwright.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.cli.rig.Shell.Result;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.api.HistoryApi.CheckLine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The commands against the whole product, found through its data folder. */
class CommandsTest {
  private static final Edition BROKEN = Edition.broken(Tier.HASHED_CLASSES, 1);
  private static final Edition ALL_NEW = Edition.broken(Tier.TABLE, 2).withTurnover(12);

  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final String source = "cli-" + Ids.next();
  @TempDir private Path folder;

  private Result run(int exit, String... arguments) {
    Result result =
        Shell.run(
            Stream.concat(Stream.of(arguments), Stream.of("--data", rig.data().toString()))
                .toArray(String[]::new));
    assertThat(result.exit()).as(result.toString()).isEqualTo(exit);
    return result;
  }

  private Result typing(String answer, int exit, String... arguments) {
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(answer.getBytes(UTF_8)));
    try {
      return run(exit, arguments);
    } finally {
      System.setIn(keyboard);
    }
  }

  private String file(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), content).toString();
  }

  private void add(String option, String file) throws IOException {
    run(
        0,
        "add",
        source,
        "--url",
        Api.URL,
        option,
        file,
        "--page",
        file("page.html", Edition.original().html()));
  }

  private String breakWith(Edition edition) throws IOException {
    add("--parser", file("board.js", Scraper.BOARD.source()));
    return run(1, "check", source, "--page", file("page.html", edition.html()), "--json")
        .json()
        .get("repair")
        .asText();
  }

  private String examples(Edition edition) throws IOException {
    return file(
        "rows.json",
        Json.write(
            Api.truth(edition)
                .valueStream()
                .sorted(comparing(row -> row.get("equity").isNull()))
                .limit(3)
                .toList()));
  }

  @Test
  void approveAsksAndShipsOnlyWhatItShowed() throws IOException {
    String id = breakWith(BROKEN);
    Result shown = run(0, "show", source, "--wait");
    String sha256 = api.settled(id).text("patch/sha256");
    assertThat(shown.out()).contains("Diagnosis", "\n+", "sha256 " + sha256, "Proof: proven");
    assertThat(shown.err()).contains("proposed", "Next: patchwright approve " + id);
    assertThat(run(0, "status").out())
        .contains("is ready")
        .containsPattern(id + " +" + source + " +awaiting_approval");

    assertThat(typing("", 2, "approve", id).err()).contains("--yes or --sha256");
    assertThat(typing("\n", 1, "approve", id).err()).contains(sha256, "Nothing was approved");
    assertThat(run(1, "approve", id, "--sha256", "0".repeat(64), "--yes").err())
        .contains("not the proposal");
    assertThat(api.version(source)).isEqualTo(1);
    assertThat(typing("y\n", 0, "approve", id, "--json").json().get("state").asText())
        .isEqualTo("shipped");
    assertThat(run(1, "approve", id, "--yes").err()).contains("shipped by operator");
    assertThat(run(0, "records", source, "--json").json()).isEqualTo(Api.truth(BROKEN));

    assertThat(run(0, "rollback", source).out()).contains("on version 1");
    assertThat(run(0, "sources", source).out())
        .contains("Rolled back from version 2 to 1.", "drifted")
        .containsPattern("retarget +operator +" + id);
    assertThat(run(0, "smells").out()).contains("broke");
  }

  @Test
  void anOwnPatchThatIsNotProvenExitsWithThreeAlthoughAProposalStands() throws IOException {
    String id = breakWith(BROKEN);
    String proven = api.settled(id).text("patch/parser");
    Result refuted =
        run(
            3,
            "patch",
            id,
            file("mine.js", "function parse() { throw new Error('\\u001b[2Jgone'); }"));
    assertThat(refuted.out()).contains("The patch by retarget stands");
    assertThat(refuted.err()).contains("refuted").doesNotContain("\u001b", "diagnosed");
    assertThat(run(0, "patch", id, file("mine.js", "// Mine.\n" + proven)).out())
        .contains("+// Mine.");
    assertThat(run(0, "reject", source, "--reason", "Not now.").out())
        .contains("rejected by operator. Not now.");
    assertThat(run(0, "replay", id, "--patchers", "induce").out()).contains("Patch, by induce");
  }

  @Test
  void failedRepairsAreReplayedAndGoOnFromExamples() throws IOException {
    String id = breakWith(ALL_NEW);
    assertThat(run(3, "show", id, "--wait").out())
        .contains("No fix was proven", "Unproven guesses");
    Result replayed = run(3, "replay", "--failed", "--since", "7d", "--source", source, "--json");
    assertThat(replayed.err()).contains("[1/1] " + source);
    assertThat(replayed.json().findValuesAsText("repair")).containsExactly(id);
    assertThat(run(0, "repairs", "--source", source, "--json").json().findValuesAsText("state"))
        .hasSize(2)
        .endsWith("superseded");

    run(0, "examples", source, examples(ALL_NEW));
    String bundle = folder.resolve("bundle.zip").toString();
    run(0, "bundle", source, "--out", bundle);
    Result elsewhere = Shell.run("repair", "--bundle", bundle, "--json");
    JsonNode here = run(0, "show", source, "--json").json();
    assertThat(elsewhere.exit()).as(elsewhere.err()).isZero();
    Stream.of("patch", "proof", "records")
        .forEach(part -> assertThat(elsewhere.json().get(part)).isEqualTo(here.get(part)));
    assertThat(run(0, "replay", "--failed", "--source", source).out()).contains("0 of 0");
  }

  @ParameterizedTest
  @CsvSource({"'',\\n,scrapers/board.js", "\ufeff,\\r\\n,my scrapers/board.js"})
  void gitAppliesThePatchToTheOwnersFile(String mark, String lineEnd, String path)
      throws Exception {
    // With no comment above it, the first hunk starts at the line that bears the mark.
    String parser =
        Scraper.BOARD
            .source()
            .replaceFirst("(?s)\\A.*?(?=function parse)", "")
            .strip()
            .replace("\n", lineEnd.translateEscapes());
    String owned = file(path, mark + parser);
    add("--parser", owned);
    Api.Reply repair = api.breakWith(source, BROKEN);
    assertThat(run(0, "download", repair.text("id")).err()).contains("has not been approved");
    api.approve(repair).expect(200);

    String patch =
        DownloadCommand.fitted(run(0, "download", source, "--patch", path).out(), Path.of(owned));
    assertThat(patch).contains("@@ -1,");
    Process git =
        new ProcessBuilder("git", "apply", file("fix.patch", patch))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(said).isZero();
    assertThat(Files.readString(Path.of(owned)))
        .isEqualTo(mark + run(0, "download", source).out())
        .isEqualTo(mark + repair.text("patch/parser"));
    run(2, "download", source, "--patch", "../outside.js");
  }

  @Test
  void aSourceIsLearnedFromRowsAndThenConfigured() throws IOException {
    add("--examples", examples(Edition.original()));
    assertThat(run(0, "records", source, "--format", "csv").out().lines()).hasSize(13);
    assertThat(run(0, "records", source).out().lines()).hasSize(13);
    assertThat(run(0, "pause", source).out()).contains("paused");
    assertThat(run(0, "resume", source).out()).doesNotContain("paused");
    assertThat(run(0, "auto-merge", source, "--after", "3").out())
        .contains("after 3 approvals in a row");
    assertThat(run(0, "empty-clears", source, "true").out()).contains("clears the records");
    assertThat(run(0, "retire", source, "equity", "--json").json().get("retired").toString())
        .isEqualTo("[\"equity\"]");
    run(1, "accept", source);
    run(1, "download", source, "--patch", "board.js");
    assertThat(run(0, "sources").out()).containsPattern(source + " +healthy +1 +12");
  }

  @Test
  void aTokenIsGivenAndRevoked() {
    String token = run(0, "operators", "--add", source, "--role", "read-only").out().strip();
    api.as(token).get("/api/repairs").expect(200);
    assertThat(run(0, "operators").out()).containsPattern(source + " +read-only");
    run(0, "operators", "--revoke", source);
    api.as(token).get("/api/repairs").expect(401);
  }

  @ParameterizedTest
  @CsvSource({
    "show nothing, no repair or source",
    "rollback .., only dots",
    "sources a/b?c, no source \"a/b?c\"",
    "repairs --state lost, no state \"lost\"",
    "repairs --since soon, not a length of time",
    "repairs --limit 0, from 1 to",
    "replay, Name one repair",
    "replay r1 --failed, Name one repair"
  })
  void badInputExitsWithTwoAndNamesTheCause(String command, String cause) {
    assertThat(run(2, command.split(" ", -1)).err()).contains(cause).hasLineCount(1);
  }

  @Test
  void pagingLosesAndRepeatsNothingAmongChecksOfOneInstant() {
    String name = api.addBoard();
    Judgement fine = Judgement.of(Outcome.HEALTHY, "");
    rig.store()
        .run(change ->
            IntStream.range(0, 1100)
                .forEach(i ->
                    change.put(
                        Tables.CHECKS,
                        new Check(
                            name + i,
                            name,
                            change.now().minusMillis(i / 7),
                            1,
                            fine,
                            null,
                            Spread.NONE,
                            null,
                            null))));
    ApiClient client =
        CommandLine.populateCommand(new Server(), "--data", rig.data().toString())
            .connect(Map.of());
    List<CheckLine> checks =
        client.list(Route.to("sources", name, "checks"), CheckLine.class, Integer.MAX_VALUE);
    assertThat(checks)
        .hasSize(1100)
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(comparing(CheckLine::at).reversed());
  }
}
