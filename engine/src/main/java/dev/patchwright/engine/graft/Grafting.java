package dev.patchwright.engine.graft;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.retarget.Retargeter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns freshly induced parsers into changes to the owner's own. */
public final class Grafting {
  private static final int MOST_CANDIDATES = 5;

  private final Assignment assignment;
  private final Breakage breakage;
  private final Function<Assignment, Step<List<Candidate>>> fresh;
  private final Set<String> fields;

  private Grafting(Assignment assignment, Function<Assignment, Step<List<Candidate>>> fresh) {
    this.assignment = assignment;
    this.breakage = assignment.breakage();
    this.fresh = fresh;
    this.fields =
        Sets.union(
            new LinkedHashSet<>(Row.fieldsOf(breakage.baseline().rows())), breakage.retired());
  }

  /**
   * Best first. A fresh parser stands as it is where it can't be grafted, unless it lacks a field.
   *
   * @param fresh induces plain parsers, which may leave out the fields that they can't locate
   */
  public static Step<List<Candidate>> candidates(
      Assignment assignment, Function<Assignment, Step<List<Candidate>>> fresh) {
    return fresh
        .apply(assignment)
        .then(new Grafting(assignment, fresh)::graft)
        .then(candidates -> BothLayouts.ensure(assignment.breakage(), candidates));
  }

  private Step<List<Candidate>> graft(List<Candidate> induced) {
    Anatomy live = induced.isEmpty() ? null : Anatomy.of(breakage.live(), fields).orElse(null);
    if (live == null || live.pageFields().isEmpty()) {
      return Step.done(induced);
    }
    Set<String> located =
        Sets.union(
            Anatomy.of(induced.getFirst().parser(), fields)
                .map(Anatomy::pageFields)
                .orElse(Set.of()),
            breakage.retired());
    return host(live, located)
        .then(host ->
            new Grafts(breakage, host)
                .from(induced)
                .then(offers -> {
                  boolean enough =
                      Inputs.of(host, located)
                          .map(inputs ->
                              !offers.isEmpty()
                                  && isComplete(offers.getFirst(), inputs, host, located))
                          .orElse(true);
                  Step<List<Grafts.Offer>> better =
                      enough ? Step.done(List.of()) : withInputs(live, located);
                  return better.map(first ->
                      Stream.concat(first.stream(), offers.stream())
                          .map(Grafts.Offer::candidate)
                          .distinct()
                          .limit(MOST_CANDIDATES)
                          .toList());
                }));
  }

  /**
   * Filters, and fields that no donor gives, stay the owner's: they are retargeted if they can be.
   */
  private Step<Anatomy> host(Anatomy live, Set<String> located) {
    return located.containsAll(live.pageFields()) && !live.choosesRows()
        ? Step.done(live)
        : Retargeter.asFarAsPossible(assignment)
            .map(parser -> Anatomy.of(parser, fields).orElse(live));
  }

  /** Whether what had to stay the owner's is all there, and still gives a known value. */
  private boolean isComplete(Grafts.Offer offer, Inputs inputs, Anatomy host, Set<String> located) {
    return inputs.keptBy(offer.candidate().parser())
        && Sets.difference(host.pageFields(), located).stream()
            .allMatch(field -> {
              Key keyAndField =
                  new Key(
                      Stream.concat(breakage.key().fields().stream(), Stream.of(field)).toList());
              Set<List<String>> known =
                  breakage.baseline().rows().stream().map(keyAndField::of).collect(toSet());
              Set<List<String>> keys =
                  breakage.baseline().rows().stream().map(breakage.key()::of).collect(toSet());
              List<Row> survivors =
                  offer.rows().stream()
                      .filter(row -> keys.contains(breakage.key().of(row)))
                      .toList();
              return survivors.stream().map(keyAndField::of).allMatch(known::contains);
            });
  }

  /** Whether the live parser loops over rows, though its page may have had just one so far. */
  public static boolean loopsOverRows(Breakage breakage) {
    return Anatomy.of(breakage.live(), Row.fieldsOf(breakage.baseline().rows()))
        .filter(anatomy -> !anatomy.rowLoops().isEmpty())
        .isPresent();
  }

  /** A second induction, which is shown the values that the owner's own logic starts from. */
  private Step<List<Grafts.Offer>> withInputs(Anatomy live, Set<String> located) {
    return Inputs.of(live, located)
        .map(inputs ->
            Step.run(Job.of(inputs.exposing(), breakage.baseline().page()))
                .then(run ->
                    run.rows().isEmpty()
                        ? Step.<List<Candidate>>done(List.of())
                        : fresh.apply(inputs.assignment(assignment, run.rows(), located)))
                .then(induced ->
                    new Grafts(breakage, live.withInputs(inputs.readings())).from(induced)))
        .orElse(Step.done(List.of()));
  }
}
