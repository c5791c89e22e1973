package dev.patchwright.engine.proof.complete;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.engine.locate.Adverts;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Checks that a list has every row like the others, each once, and no foreign one. */
public record Completeness(Trial trial, LeftOut leftOut, IntPredicate known) {
  private static final Pattern TYPOGRAPHY =
      Pattern.compile("<(?:font|b|i|u|em|strong|span|center|blockquote)\\b");

  public void check() {
    new Repeats(trial).check();
    checkSkipped();
    new FirstOfGroups(trial).check();
    checkForeign();
    new Bystanders(trial, known).check();
    String kept =
        leftOut.limit().isPresent()
            ? " The live parser's limit of %d is kept.".formatted(leftOut.limit().getAsInt())
            : leftOut.filters() ? " Rows that the live parser left out stay out." : "";
    trial
        .report()
        .pass(
            Name.COMPLETE,
            "No row like the others is skipped, none is repeated and none is foreign." + kept);
    if (leftOut.limit().isPresent() && trial.rows().size() > leftOut.limit().getAsInt()) {
      trial.refute(
          Name.COMPLETE,
          null,
          "The live parser stops at %d records, and this one gives %d."
              .formatted(leftOut.limit().getAsInt(), trial.rows().size()));
    }
  }

  private void checkSkipped() {
    Sources sources = trial.sources();
    SkippedRows finder = new SkippedRows(sources, trial.evidence().key(), trial.readFields());
    List<Region> all = finder.find();
    if (all.isEmpty()) {
      return;
    }
    Set<Optional<Region>> lists = LeftOut.listsOf(sources);
    Set<String> classes =
        sources.regions().stream()
            .flatMap(region -> LeftOut.classesOf(sources, region).stream())
            .collect(toSet());
    List<Region> skipped =
        all.stream().filter(region -> !leftOut.excuses(region, finder, lists, classes)).toList();
    Optional<Region> among =
        skipped.stream().filter(region -> lists.contains(region.parent())).findFirst();
    String rows = Report.count(skipped.size(), "row");
    if (among.isPresent() && !leftOut.filters()) {
      trial.refute(
          Name.COMPLETE,
          null,
          "The parser skips %s built like those that it reads, such as %s."
              .formatted(rows, quote(among.get())));
    } else if (!skipped.isEmpty()) {

      trial.doubt(
          Name.COMPLETE,
          null,
          "The parser leaves out %s built like those that it reads, such as %s, and nothing shows whether they belong. If they do, confirm one."
              .formatted(rows, quote(among.orElse(skipped.getFirst()))));
    }
  }

  private void checkForeign() {
    Sources sources = trial.sources();
    boolean advertsBelong = trial.sources().records().filter(known).anyMatch(this::isAdvert);
    Set<String> lineages =
        trial
            .sources()
            .records()
            .filter(known)
            .mapToObj(sources::region)
            .flatMap(Optional::stream)
            .map(Region::lineage)
            .collect(toSet());
    for (int record = 0; record < trial.rows().size(); record++) {
      Region region = sources.region(record).orElse(null);
      if (region == null || known.test(record)) {
        continue;
      }
      if (leftOut.filters() && leftOut.bars(record)) {
        trial.refute(
            Name.COMPLETE,
            null,
            "The parser takes in %s, a row of a kind that the live parser leaves out."
                .formatted(trial.name(record)));
        return;
      }
      if (!advertsBelong && isAdvert(record)) {
        trial.refute(
            Name.COMPLETE,
            null,
            "The parser takes in %s, which the page marks as an advert."
                .formatted(trial.name(record)));
        return;
      }
      if (!lineages.isEmpty()
          && lineages.stream().noneMatch(lineage -> related(lineage, region.lineage()))) {
        trial.doubt(
            Name.COMPLETE,
            null,
            "The parser takes in %s, from a part of the page that is unlike any with a known record. If it belongs, confirm it."
                .formatted(trial.name(record)));
        return;
      }
    }
  }

  /** The same kind of place, but for wrappers. */
  private static boolean related(String lineage, String other) {
    String left = TYPOGRAPHY.matcher(lineage).replaceAll("");
    String right = TYPOGRAPHY.matcher(other).replaceAll("");
    return left.endsWith(right) || right.endsWith(left);
  }

  private boolean isAdvert(int record) {
    return trial
        .sources()
        .region(record)
        .filter(region -> Adverts.isMarked(trial.page(), region))
        .isPresent();
  }

  private String quote(Region region) {
    return trial.quote(trial.page().text(region));
  }
}
