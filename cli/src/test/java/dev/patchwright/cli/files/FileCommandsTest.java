package dev.patchwright.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.google.common.primitives.Bytes;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.io.IOException;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
  private static final String URL = "https://fauxpost.example/";
  private static final Edition BROKEN = Edition.broken(Tier.RENAMED_CLASSES, 5);

  @TempDir Path folder;

  private String file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }

  private Shell.Result repair(Edition after) throws IOException {
    return Shell.run(
        "repair",
        "--url",
        URL,
        "--parser",
        file("board.js", Scraper.BOARD.source()),
        "--before",
        file("before.html", Edition.original().html()),
        "--after",
        file("after.html", after.html()),
        "--out",
        folder.resolve("fixed.js").toString());
  }

  @Test
  void repairWritesAParserThatRunsAndIsProven() throws IOException {
    Shell.Result repaired = repair(BROKEN);
    assertThat(repaired.exit()).as(repaired.err()).isZero();
    assertThat(repaired.out()).containsSubsequence("Diagnosis", "@@", "Proof: proven");

    String fixed = folder.resolve("fixed.js").toString();
    String page = folder.resolve("after.html").toString();
    assertThat(Shell.run("run", "--url", URL, "--parser", fixed, "--page", page).json())
        .isEqualTo(Api.truth(BROKEN));
    Shell.Result old =
        Shell.run(
            "verify",
            "--json",
            "--url",
            URL,
            "--parser",
            folder.resolve("board.js").toString(),
            "--page",
            page,
            "--examples",
            file("rows.json", BROKEN.json(URL)));
    assertThat(old.exit()).isEqualTo(3);
    assertThat(old.json().get("verdict").asText()).isEqualTo("refuted");
  }

  @Test
  void repairSaysSoWhereNothingCanBeProven() throws IOException {
    Shell.Result result = repair(Edition.broken(Tier.FIELD_GONE, 1));
    assertThat(result.exit()).isEqualTo(3);
    assertThat(result.out()).contains("No fix could be proven");
    assertThat(folder.resolve("fixed.js")).doesNotExist();
  }

  @Test
  void learnPrintsNothingButTheParser() throws IOException {
    String page =
        file(
            "page.html",
            "<ul><li><b>Ash</b> <i>12</i><li><b>Birch</b> <i>7</i><li><b>Cedar</b> <i>31</i></ul>");
    Shell.Result learned =
        Shell.run(
            "learn",
            "--url",
            URL,
            "--page",
            page,
            "--examples",
            file("rows.csv", "tree,age\nAsh,12\nBirch,7\n"));
    Shell.Result records =
        Shell.run(
            "run",
            "--url",
            URL,
            "--page",
            page,
            "--parser",
            file("trees.js", learned.out()),
            "--format",
            "csv");
    assertThat(records.out().lines()).hasSize(4).endsWith("Cedar,31");
  }

  @Test
  void badInputIsNamed() throws IOException {
    String page = file("page.html", "<p>");
    Shell.Result missing = Shell.run("run", "--url", URL, "--page", page, "--parser", "nowhere.js");
    assertThat(missing.exit()).isEqualTo(2);
    assertThat(missing.err()).contains("nowhere.js", "no such file");
    Shell.Result huge =
        Shell.run(
            "run", "--url", URL, "--page", page, "--parser", file("huge.js", " ".repeat(2 << 20)));
    assertThat(huge.exit()).isEqualTo(2);
    assertThat(huge.err()).contains("huge.js", "1 MB");
    assertThat(Shell.run("run").exit()).isEqualTo(2);
  }

  @Test
  void whatAParserPrintsCannotDriveTheTerminal() throws IOException {
    Shell.Result result =
        Shell.run(
            "run",
            "--url",
            URL,
            "--page",
            file("page.html", "<p>"),
            "--parser",
            file("p.js", "function parse() { console.log('\\x1b[2J'); return []; }"));
    assertThat(result.err()).contains("\\u001b[2J").doesNotContain("\033");
  }

  @Test
  void aShortSweepRepairsEveryTier() {
    Shell.Result result = Shell.run("sweep", "--count", "24");
    assertThat(result.out()).contains("24 of 24");
    assertThat(result.exit()).isZero();
  }

  @Test
  void theVersionIsPrinted() {
    assertThat(Shell.run("--version").out()).startsWith("patchwright ");
  }

  @Test
  void aPageInAnEncodingThatNobodyNamesIsRefused() throws IOException {
    Charset legacy = Charset.forName("windows-1250");
    Path page = folder.resolve("page.html");
    String[] run = {
      "run",
      "--url",
      URL,
      "--page",
      page.toString(),
      "--parser",
      file("city.js", "function parse($) { return [{ city: $('p').text() }]; }")
    };

    Files.writeString(page, "<p>Łódź</p>", legacy);
    Shell.Result unnamed = Shell.run(run);
    assertThat(unnamed.out()).isEmpty();
    assertThat(unnamed.err()).contains("not UTF-8", "charset");
    assertThat(Shell.run(ObjectArrays.concat(run, "--charset=windows-1250")).out())
        .contains("Łódź");
    assertThat(Shell.run(ObjectArrays.concat(run, "--charset=polish")).err())
        .contains("\"polish\" is no encoding");

    Files.write(page, Bytes.concat("<p>Łódź ".getBytes(UTF_8), new byte[] {(byte) 0xC5}));
    assertThat(Shell.run(run).out()).as("a stray byte in UTF-8").contains("Łódź");

    Files.writeString(page, "<meta charset=windows-1250><p>Łódź</p>", legacy);
    Shell.Result named = Shell.run(run);
    assertThat(named.out()).contains("Łódź");
    assertThat(named.err()).doesNotContain("UTF-8");
  }
}
