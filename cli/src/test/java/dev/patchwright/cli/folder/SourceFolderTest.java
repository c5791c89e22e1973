package dev.patchwright.cli.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Declaration;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFolderTest {
  private static final String CLEAN =
      "url: https://example.com/café\nevery: 15m\nkey: [id, day]\ncookies:\n  region: 007\n";

  @TempDir Path folder;

  @BeforeEach
  void writeParser() throws IOException {
    Files.writeString(folder.resolve("jobs.js"), "function parse() {}");
  }

  private Declaration read(byte[] yaml) throws IOException {
    Files.write(folder.resolve("jobs.yaml"), yaml);
    return SourceFolder.read(folder).getFirst().declared();
  }

  @Test
  void aFileAsWindowsSavesItReadsLikeACleanOne() throws IOException {
    Declaration clean = read(CLEAN.getBytes(UTF_8));
    assertThat(clean.request().cookies()).containsEntry("region", "007");
    assertThat(clean.key()).isEqualTo(Key.parse("id,day"));
    assertThat(read(("\ufeff" + CLEAN.replace("\n", " \r\n")).getBytes(UTF_8))).isEqualTo(clean);
    assertThat(read(CLEAN.getBytes(StandardCharsets.UTF_16))).isEqualTo(clean);
  }

  @Test
  void reportsEveryMistakeWithItsFileAndLine() throws IOException {
    Files.writeString(folder.resolve("tabs.yml"), "url: https://example.com\npages:\n\tnext: a");
    Files.writeString(
        folder.resolve("jobs.yaml"),
        """
        url: example.com
        evry: 15m
        every: 0 9 31 2 *
        headers:
          Authorization: Bearer hunter2
        details:
          link: url
          parser: nowhere.js
        browser:
          steps:
            - clik: a
            - click: #search
        """);
    assertThatThrownBy(() -> SourceFolder.read(folder))
        .hasMessageContainingAll(
            "jobs.yaml:1: \"example.com\" is not a web address",
            "jobs.yaml:2: There is no setting \"evry\". Did you mean \"every\"?",
            "jobs.yaml:3: \"0 9 31 2 *\" is no schedule",
            "jobs.yaml:5: \"Authorization\" looks like a secret",
            "jobs.yaml:8: ",
            "nowhere.js",
            "jobs.yaml:11: ",
            "jobs.yaml:12: ",
            "tabs.yml:3: This is not YAML")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aCronScheduleKnowsItsShortestGap() {
    assertThat(Cadence.parse("0,20 9 * * 1-5 Europe/Berlin").shortestGap())
        .isEqualTo(Duration.ofMinutes(20));
  }

  @Test
  void aSessionInACookieHeaderIsASecret() {
    assertThatThrownBy(() ->
            read(
                "url: https://example.com\nheaders:\n  Cookie: a=1; sessionid=hunter2"
                    .getBytes(UTF_8)))
        .hasMessageContaining("jobs.yaml:3: \"Cookie\" looks like a secret")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aSpaceThatOnlyLooksLikeOneIsNamed() {
    assertThatThrownBy(() -> read(CLEAN.replace("url: ", "url:\u00a0").getBytes(UTF_8)))
        .hasMessageContaining("no-break spaces");
  }
}
