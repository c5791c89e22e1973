package dev.patchwright.bench.input;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.blob.Gzip;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cases as files, in the format that docs/performance.md describes. */
public final class CaseFolder {
  private static final String ABOUT = "case.json";

  private CaseFolder() {}

  private record About(
      String url,
      @JsonProperty("before_url") @Nullable String beforeUrl,
      @JsonProperty("after_url") @Nullable String afterUrl,
      Key key,
      @Nullable String group,
      @Nullable List<String> outcomes,
      boolean unprovable) {
    boolean wantsRepairUnaided() {
      return outcomes == null
          && !unprovable
          && !requireNonNullElse(group, "").matches(".*(content only|no carry-over).*");
    }
  }

  /** The cases anywhere below the folder that should end in an approval card with nobody's help. */
  public static List<Path> repairable(Path folder) throws IOException {
    List<Path> cases = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(file -> file.endsWith(ABOUT)).sorted().toList()) {
        if (Json.read(Files.readString(file), About.class).wantsRepairUnaided()) {
          cases.add(file.resolveSibling("."));
        }
      }
    }
    if (cases.isEmpty()) {
      throw Refusal.badInput(
          "%s holds no %s that calls for a repair. Name another folder.".formatted(folder, ABOUT));
    }
    return cases;
  }

  public static Case read(Path folder) throws IOException {
    About about = Json.read(Files.readString(folder.resolve(ABOUT)), About.class);
    Path parser = folder.resolve("parser.js");
    return new Case(
        side(folder, "before", requireNonNullElse(about.beforeUrl(), about.url())),
        side(folder, "after", requireNonNullElse(about.afterUrl(), about.url())),
        about.key(),
        Files.exists(parser) ? new Parser(Files.readString(parser)) : null);
  }

  private static Snapshot side(Path folder, String side, String url) throws IOException {
    Blob body = Blob.wrap(Gzip.unpack(Files.readAllBytes(folder.resolve(side + ".html.gz"))));
    Row[] rows = Json.read(Files.readString(folder.resolve(side + ".json")), Row[].class);
    return new Snapshot(new Page(url, Instant.now(), body, null), List.of(rows));
  }
}
