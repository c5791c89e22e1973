package dev.patchwright.ui.desk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.bundle.Bundle;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an operator can carry away: a parser, a patch for their own repository, a bundle. */
public final class TakeHome {
  /** Git would want any other name quoted, and refuses a path that leaves its tree. */
  private static final Pattern SEGMENT = Pattern.compile("(?!\\.\\.?$)[^\\p{Cc}\"\\\\]+");

  private TakeHome() {}

  public static Attempt proposal(Repair repair) {
    Attempt proposal = repair.proposal();
    if (proposal == null) {
      throw Refusal.conflict(
          "Repair %s is %s, so it has no proven patch to take. %s"
              .formatted(repair.id(), repair.state(), repair.status().reason()));
    }
    return proposal;
  }

  public static Version version(Store store, String source, String number) {
    return Optional.ofNullable(Ints.tryParse(number))
        .flatMap(parsed -> store.find(Tables.VERSIONS, Version.id(source, parsed)))
        .orElseThrow(() ->
            Refusal.notFound(
                "%s has no version %s. List its versions to see their numbers."
                    .formatted(source, number)));
  }

  /** For {@code git apply}. Without a path, the file is named as a downloaded parser is. */
  public static Blob gitPatch(Store store, Repair repair, @Nullable String path) {
    String file = requireNonNullElse(path, repair.source() + ".js").replaceFirst("^\\./", "");
    if (!Splitter.on('/').splitToStream(file).allMatch(SEGMENT.asMatchPredicate())) {
      throw Refusal.badInput(
          "\"%s\" can't be a patch's path. Give the parser's path from the root of your repository, such as scrapers/jobs.js."
              .formatted(file));
    }
    String diff = store.blobs().get(proposal(repair).diff()).utf8();
    // The tab tells where a name with spaces ends.
    String header = "diff --git a/%s b/%1$s\n--- a/%1$s\t\n+++ b/%1$s\t\n".formatted(file);
    return Blob.of(diff.isEmpty() ? "" : header + diff.substring(diff.indexOf("\n@@") + 1));
  }

  /** As for a replay, the old layout's pages are all those that have been seen since the break. */
  public static Blob bundle(Store store, Repair repair) {
    BreakageRef breakage = repair.dossier().breakage();
    Incident incident =
        store.find(Tables.SOURCES, repair.source()).map(Source::incident).orElse(null);
    boolean ongoing = incident != null && incident.repair().equals(repair.id());
    return Bundle.of(
            repair,
            ongoing ? breakage.withOldLayout(requireNonNull(incident).oldLayout()) : breakage)
        .zip(store.blobs());
  }
}
