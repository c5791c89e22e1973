package dev.patchwright.ui.desk;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Edits;
import dev.patchwright.ui.desk.Plan.ParserPlan;
import dev.patchwright.ui.desk.Plan.Standing;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.fetch.PageChoice;
import dev.patchwright.workflows.setup.PreviewWorkflow;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Brings a parser's file to its source, so that an old file never undoes a repair. */
final class ParserEdits {
  private final Store store;
  private final Runs runs;
  private final RepairDesk repairs;

  ParserEdits(Store store, Runs runs, RepairDesk repairs) {
    this.store = store;
    this.runs = runs;
    this.repairs = repairs;
  }

  /** With {@code replace}, the file wins whatever it is. */
  ParserPlan plan(Source source, Parser file, boolean replace) {
    Parser live = Parser.load(store.blobs(), source.live().parser());
    BiFunction<Standing, String, ParserPlan> plan =
        (standing, note) -> new ParserPlan(source.name(), standing, note, live);
    if (file.sameLinesAs(live)) {
      return plan.apply(Standing.SAME, "The parser is the live one.");
    }
    if (replace) {
      return plan.apply(
          Standing.EDITED,
          "The file replaces the live parser, and what it reads now becomes the baseline.");
    }
    Optional<Version> outdated = outdatedVersion(source, file);
    if (outdated.isPresent()) {
      return plan.apply(
          Standing.BEHIND,
          "The file is version %d, and version %d stays live. Pull to update the file."
              .formatted(outdated.get().number(), source.live().version()));
    }
    if (source.openRepair() != null) {
      return plan.apply(
          Standing.PROPOSED,
          "The edited parser goes to repair %s, to be proven and approved."
              .formatted(source.openRepair()));
    }
    return objection(source, file)
        .map(why ->
            plan.apply(
                Standing.REFUSED,
                why
                    + " It may be an edit of a file from before a repair. Pull and edit again, or use --replace."))
        .orElseGet(() ->
            plan.apply(
                Standing.EDITED,
                "The edited parser agrees with the known records, and goes live."));
  }

  void carryOut(Source planned, ParserPlan plan, Parser file, boolean replace, String by) {
    if (plan.standing() == Standing.PROPOSED) {
      repairs.patch(requireNonNull(planned.openRepair()), file, by);
    } else if (plan.standing() == Standing.EDITED) {
      Request request = store.source(planned.name()).settings().request();
      List<Baseline> baselines =
          replace
              ? List.of(read(file, new PageChoice(request, null)))
              : planned.evidence().baselines().stream()
                  .map(known -> read(file, new PageChoice(request, known.page())))
                  .toList();
      Hash parser = store.blobs().put(file.blob());
      runs.carryOut(
          store.change(change ->
              Edits.replaceParser(
                  change, planned.name(), planned.live().revision(), parser, baselines, by)));
    }
  }

  /** Going back over one's own edits is an edit like any other; going back over a repair is not. */
  private Optional<Version> outdatedVersion(Source source, Parser file) {
    List<Version> versions = store.list(Tables.VERSIONS.all().of(source.name()));
    int live = source.live().version();
    return versions.reversed().stream()
        .filter(version -> file.sameLinesAs(Parser.load(store.blobs(), version.parser())))
        .findFirst()
        .filter(match ->
            match.number() > live
                || versions.stream()
                    .anyMatch(later -> later.number() > match.number() && later.repair() != null));
  }

  /** Fields may come and go, but those that stay must be read as they were. */
  private Optional<String> objection(Source source, Parser file) {
    for (Baseline known : source.evidence().baselines()) {
      List<Row> expected =
          known.load(store.blobs(), Set.copyOf(source.evidence().retired())).rows();
      List<Row> given;
      try {
        given =
            store
                .blobs()
                .getRows(
                    read(file, new PageChoice(source.settings().request(), known.page())).rows());
      } catch (Refusal refusal) {
        if (refusal.kind() != Refusal.Kind.UNPROCESSABLE) {
          throw refusal;
        }
        return Optional.of("The edited parser can't read a known page. " + refusal.getMessage());
      }
      Set<String> shared =
          Sets.intersection(
              ImmutableSet.copyOf(Row.fieldsOf(expected)), Set.copyOf(Row.fieldsOf(given)));
      if (!shared.containsAll(source.evidence().key().fields())) {
        return Optional.of("The edited parser drops a field of the key.");
      }
      if (!Row.sameRecords(only(expected, shared), only(given, shared))) {
        return Optional.of("The edited parser reads a known page otherwise than the live one.");
      }
    }
    return Optional.empty();
  }

  private static List<Row> only(List<Row> rows, Set<String> fields) {
    return rows.stream().map(row -> row.only(fields)).toList();
  }

  private Baseline read(Parser file, PageChoice page) {
    Hash parser = store.blobs().put(file.blob());
    return runs.execute(PreviewWorkflow.class, "preview", null, run -> run.run(page, parser))
        .output();
  }
}
