package dev.patchwright.store.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.check.Revisit;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.store.blob.MemoryBlobs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {

  private final Blobs here = new MemoryBlobs();
  private final BreakageRef breakage =
      new BreakageRef(
          here.put(Blob.of("function parse() {}")),
          page("broken", 9),
          new Evidence(
              Key.parse("title,gone"),
              List.of(baseline("newer", 2), baseline("older", 1)),
              List.of("gone")),
          here.putJson(List.of(Map.of("title", "confirmed"))),
          List.of(baseline("old layout", 10)),
          List.of(new Revisit(baseline("page two", 3), page("page two now", 11))));
  private final Bundle bundle = new Bundle(1, "jobs", "r1", breakage, List.of(Patcher.INDUCE));

  private PageRef page(String text, int day) {
    return new Page(
            "https://example.com/" + day,
            Instant.EPOCH.plus(Duration.ofDays(day)),
            Blob.wrap((text + "é").getBytes(StandardCharsets.ISO_8859_1)),
            "ISO-8859-1")
        .saveTo(here);
  }

  private Baseline baseline(String title, int day) {
    return new Baseline(
        page(title, day),
        here.putJson(List.of(Map.of("title", title, "gone", "x"))),
        1,
        here.put(Blob.of("trace " + day)));
  }

  /** Packed again inside a folder, as a file manager does it. */
  private InputStream repacked(String name, UnaryOperator<String> edit) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(bundle.zip(here).open());
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] content = in.readAllBytes();
        out.putNextEntry(new ZipEntry("földer/" + entry.getName()));
        out.write(
            entry.getName().equals(name)
                ? edit.apply(new String(content, UTF_8)).getBytes(UTF_8)
                : content);
      }
    }
    return new ByteArrayInputStream(bytes.toByteArray());
  }

  @Test
  void allThatARepairStartsFromArrives() throws IOException {
    Blobs there = new MemoryBlobs();
    Bundle arrived = Bundle.unzip(repacked("", null), there);
    assertThat(arrived).isEqualTo(bundle);
    Revisit other = breakage.others().getFirst();
    assertThat(arrived.breakage().on(other).load(there)).isEqualTo(breakage.on(other).load(here));
    assertThat(arrived.breakage().load(there)).isEqualTo(breakage.load(here));
    assertThat(there.get(breakage.evidence().baselines().getFirst().trace()).utf8())
        .isEqualTo("trace 2");
  }

  @Test
  void aChangedFileIsNamed() {
    assertThatThrownBy(
            () -> Bundle.unzip(repacked("baseline-2.json", _ -> "[]"), new MemoryBlobs()))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("changed: baseline-2.json.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "{\"format\": 2}", "{\"format\": 1}"})
  void anotherManifestIsRefused(String manifest) {
    assertThatThrownBy(
            () -> Bundle.unzip(repacked("bundle.json", _ -> manifest), new MemoryBlobs()))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void anotherKindOfFileIsRefused() {
    assertThatThrownBy(() -> Bundle.unzip(Blob.of("<html>").open(), new MemoryBlobs()))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("not a zip archive");
  }

  @Test
  void aManifestThatAnEditorSavedAgainIsRead() throws IOException {
    InputStream saved = repacked("bundle.json", json -> "\uFEFF" + json.replace("\n", "\r\n"));

    assertThat(Bundle.unzip(saved, new MemoryBlobs())).isEqualTo(bundle);
  }
}
