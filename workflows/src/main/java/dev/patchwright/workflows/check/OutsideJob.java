package dev.patchwright.workflows.check;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.workflows.engine.Engine;

/** Judges the rows that a job in another language posts, and keeps its stand-in in step with it. */
final class OutsideJob {
  private final CheckActivities checks;
  private final Engine engine;
  private boolean relearned;

  OutsideJob(CheckActivities checks, Engine engine) {
    this.checks = checks;
    this.engine = engine;
  }

  Inspection inspect(Grounds grounds, PageRef page, Hash rows) {
    Inspection inspection = engine.inspectRows(grounds, page, rows);
    Baseline output = requireNonNull(inspection.output());
    boolean standInDisagrees = output.trace() == null;
    if (inspection.outcome() == Outcome.HEALTHY && standInDisagrees && !relearned) {
      relearned = true;
      engine
          .learnStandIn(grounds, page, rows)
          .forEach(parser -> checks.adoptStandIn(grounds, parser, output));
    }
    return inspection;
  }
}
