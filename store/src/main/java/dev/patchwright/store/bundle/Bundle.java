package dev.patchwright.store.bundle;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.google.common.collect.Maps;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Revisit;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Baseline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * All that a repair starts from, as one zip archive. It holds none of the source's request headers
 * or settings. The manifest names the other files by their hash, so none can change unnoticed.
 */
public record Bundle(
    int format, String source, String repair, BreakageRef breakage, List<Patcher> patchers) {
  private static final int FORMAT = 1;
  private static final String MANIFEST = "bundle.json";
  private static final int LARGEST_MB = 256;
  private static final String ADVICE = "Make one with `patchwright bundle`.";

  public static Bundle of(Repair repair, BreakageRef breakage) {
    return new Bundle(FORMAT, repair.source(), repair.id(), breakage, repair.dossier().patchers());
  }

  public Blob zip(Blobs blobs) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(MANIFEST));
      Blob.of(Json.pretty(this)).open().transferTo(zip);
      for (Map.Entry<String, Hash> file : files().entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        blobs.get(file.getValue()).open().transferTo(zip);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Blob.wrap(bytes.toByteArray());
  }

  /** Puts the archive's files among the blobs. Nothing is unpacked to a path that it names. */
  public static Bundle unzip(InputStream archive, Blobs blobs) throws IOException {
    Bundle bundle = null;
    Set<Hash> present = new HashSet<>();
    int room = LARGEST_MB << 20;
    ZipInputStream zip = new ZipInputStream(archive, StandardCharsets.ISO_8859_1);
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      Blob content = Blob.wrap(zip.readNBytes(room + 1));
      room -= content.size();
      if (room < 0) {
        throw Refusal.tooLarge(
            "The bundle unpacks to over %d MB. %s".formatted(LARGEST_MB, ADVICE));
      }
      present.add(blobs.put(content));
      if (("/" + entry.getName()).endsWith("/" + MANIFEST)) {
        bundle = manifest(content);
      }
    }
    if (bundle == null) {
      throw Refusal.badInput("It is not a zip archive with a %s. %s".formatted(MANIFEST, ADVICE));
    }
    Set<String> missing =
        Maps.filterValues(bundle.files(), hash -> !present.contains(hash)).keySet();
    if (!missing.isEmpty()) {
      throw Refusal.badInput(
          "Missing from the bundle, or changed: %s. %s"
              .formatted(String.join(", ", missing), ADVICE));
    }
    return bundle;
  }

  private static Bundle manifest(Blob content) throws IOException {
    try {
      if (Json.MAPPER.readTree(content.open()).path("format").asInt() != FORMAT) {
        throw Refusal.badInput(
            "The bundle is not of format %d. Use the release of Patchwright that made it."
                .formatted(FORMAT));
      }
      return Json.MAPPER
          .readerFor(Bundle.class)
          .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .readValue(content.open());
    } catch (JsonProcessingException e) {
      throw Refusal.badInput(
          "Its %s can't be read: %s. %s".formatted(MANIFEST, e.getOriginalMessage(), ADVICE));
    }
  }

  private Map<String, Hash> files() {
    Map<String, Hash> files = new LinkedHashMap<>();
    files.put("parser.js", breakage.live());
    files.put("broken.html", breakage.page().body());
    if (breakage.confirmed() != null) {
      files.put("examples.json", breakage.confirmed());
    }
    addPages(files, "baseline", breakage.evidence().baselines());
    addPages(files, "old-layout", breakage.oldLayout());
    addPages(files, "other", breakage.others().stream().map(Revisit::before).toList());
    for (int i = 0; i < breakage.others().size(); i++) {
      files.put("other-%d.now.html".formatted(i + 1), breakage.others().get(i).now().body());
    }
    return files;
  }

  private static void addPages(Map<String, Hash> files, String kind, List<Baseline> pages) {
    for (int i = 0; i < pages.size(); i++) {
      Baseline page = pages.get(i);
      String name = kind + "-" + (i + 1);
      files.put(name + ".html", page.page().body());
      files.put(name + ".json", page.rows());
      if (page.trace() != null) {
        files.put(name + ".trace.json", page.trace());
      }
    }
  }
}
