package dev.patchwright.engine.induce;

import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.graft.Grafting;
import dev.patchwright.engine.induce.list.ListInducer;
import dev.patchwright.engine.induce.single.SingleInducer;
import java.util.List;

/** Finds the known records on a redesigned page, and writes parsers that read them there. */
public final class Inducer {
  private Inducer() {}

  /** Best first; none is proven yet. */
  public static Step<List<Candidate>> candidates(Assignment assignment) {
    return Grafting.candidates(assignment, Inducer::fresh);
  }

  private static Step<List<Candidate>> fresh(Assignment assignment) {
    boolean single = SingleInducer.suits(assignment.breakage());
    List<Candidate> ofRows =
        !single || Grafting.loopsOverRows(assignment.breakage())
            ? ListInducer.candidates(assignment)
            : List.of();
    return single && ofRows.isEmpty() ? SingleInducer.candidates(assignment) : Step.done(ofRows);
  }
}
