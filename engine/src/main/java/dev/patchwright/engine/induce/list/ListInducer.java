package dev.patchwright.engine.induce.list;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes new parsers for a redesigned list, from the records that are still on its page. */
public final class ListInducer {
  private static final int MOST_CANDIDATES = 3;

  private ListInducer() {}

  /**
   * Best first. A field that can't be found is left out, for the owner's own code may compute it.
   */
  public static List<Candidate> candidates(Assignment assignment) {
    Breakage breakage = assignment.breakage();
    Lesson lesson = Lesson.toRepair(breakage, Past.of(breakage, assignment.withheldKeys()));
    Set<List<Row>> seen = new HashSet<>();
    return new ListSearch(IndexedPage.of(breakage.page()), lesson)
        .plans().stream()
            .filter(plan -> !plan.draft().fields().isEmpty() && seen.add(plan.records()))
            .limit(MOST_CANDIDATES)
            .map(plan -> new Candidate(plan.write(), note(plan)))
            .toList();
  }

  private static String note(ListPlan plan) {
    String rows =
        plan.selection().rows() instanceof Rows.Elements(String css) ? css : "the page's JSON";
    return "Reads the rows anew from %s, where %d of the known records were found."
        .formatted(rows, plan.draft().rows().size());
  }
}
