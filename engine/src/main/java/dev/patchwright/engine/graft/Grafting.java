package dev.patchwright.engine.graft;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.graft.Graft.Rows;
import dev.patchwright.engine.retarget.Retargeter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns freshly induced parsers into changes to the owner's own. */
public final class Grafting {
  private static final int MOST_CANDIDATES = 5;

  /** One way to graft a donor. */
  private record Variant(Parser parser, Rows rows, Set<String> fields) {}

  /** The runs of one batch, in which each parser runs once however often it is asked for. */
  private interface Results {
    List<Row> of(Parser parser);
  }

  private final Breakage breakage;
  private final Anatomy host;
  private final List<String> fields;

  private Grafting(Breakage breakage, Anatomy host) {
    this.breakage = breakage;
    this.host = host;
    this.fields = fieldsOf(breakage);
  }

  /**
   * Best first. A fresh parser stands as it is where it can't be grafted, unless it lacks a field.
   *
   * @param fresh induces plain parsers, which may leave out the fields that they can't locate
   */
  public static Step<List<Candidate>> candidates(
      Assignment assignment, Function<Assignment, Step<List<Candidate>>> fresh) {
    Breakage breakage = assignment.breakage();
    return fresh
        .apply(assignment)
        .then(
            induced ->
                host(assignment, induced)
                    .then(
                        host ->
                            host.map(anatomy -> new Grafting(breakage, anatomy).graft(induced))
                                .orElse(Step.done(induced))))
        .then(candidates -> BothLayouts.ensure(breakage, candidates));
  }

  /**
   * Filters, and fields that no donor gives, stay the owner's: they are retargeted if they can be.
   */
  private static Step<Optional<Anatomy>> host(Assignment assignment, List<Candidate> induced) {
    Breakage breakage = assignment.breakage();
    List<String> fields = fieldsOf(breakage);
    Set<String> all = Sets.union(new LinkedHashSet<>(fields), breakage.retired());
    Optional<Anatomy> live =
        induced.isEmpty()
            ? Optional.empty()
            : Anatomy.of(breakage.live(), all).filter(anatomy -> !anatomy.pageFields().isEmpty());
    boolean covered =
        live.isEmpty()
            || Anatomy.of(induced.getFirst().parser(), fields)
                .filter(
                    donor ->
                        donor
                            .pageFields()
                            .containsAll(
                                Sets.difference(live.get().pageFields(), breakage.retired())))
                .isPresent();
    return covered && live.filter(Anatomy::choosesRows).isEmpty()
        ? Step.done(live)
        : Retargeter.asFarAsPossible(assignment).map(parser -> Anatomy.of(parser, all));
  }

  private static List<String> fieldsOf(Breakage breakage) {
    return Row.fieldsOf(breakage.baseline().rows());
  }

  private Step<List<Candidate>> graft(List<Candidate> induced) {
    Map<Candidate, Anatomy> anatomies = new LinkedHashMap<>();
    induced.forEach(
        candidate ->
            Anatomy.of(candidate.parser(), fields)
                .ifPresent(anatomy -> anatomies.put(candidate, anatomy)));
    Stream<Parser> trials =
        anatomies.values().stream()
            .flatMap(
                donor ->
                    Stream.of(Rows.KEPT, Rows.SWAPPED_UNTESTED)
                        .flatMap(rows -> Graft.trial(host, donor, rows).stream()));
    return run(Stream.concat(induced.stream().map(Candidate::parser), trials))
        .then(
            first -> {
              Map<Donor, List<Variant>> variants = new LinkedHashMap<>();
              anatomies.forEach(
                  (candidate, anatomy) -> {
                    Donor donor = new Donor(candidate, anatomy, first.of(candidate.parser()));
                    variants.put(donor, variants(donor, first));
                  });
              return run(variants.values().stream().flatMap(List::stream).map(Variant::parser))
                  .map(second -> choose(variants, second));
            });
  }

  /** The smallest change first. */
  private List<Variant> variants(Donor donor, Results trials) {
    List<Variant> variants = new ArrayList<>();
    List<Row> kept = trial(donor, Rows.KEPT, trials);
    if (kept.size() == donor.rows().size()
        || host.rowLoops().isEmpty()
        || (host.choosesRows() && !kept.isEmpty())) {
      variant(donor.anatomy(), Rows.KEPT, donor.brokenIn(host, kept)).ifPresent(variants::add);
    }
    Set<String> broken = donor.brokenIn(host, trial(donor, Rows.SWAPPED_UNTESTED, trials));
    int keeping = variants.size();
    Stream.of(Rows.SWAPPED, Rows.SWAPPED_UNTESTED)
        .forEach(rows -> variant(donor.anatomy(), rows, broken).ifPresent(variants::add));
    if (host.choosesRows()) {
      variant(donor.anatomy(), Rows.SWAPPED_UNTESTED, donor.fieldsFor(host))
          .ifPresent(variants::add);
    }
    boolean inlined = host.rowLoops().isEmpty() ? keeping > 0 : variants.size() > keeping;
    if (!inlined && (host.choosesRows() || !donor.fieldsFor(host).containsAll(fields))) {
      Rows rows = host.rowLoops().isEmpty() ? Rows.KEPT : Rows.SWAPPED_UNTESTED;
      donor
          .asHelper(host)
          .flatMap(helper -> variant(helper, rows, donor.fieldsFor(host)))
          .ifPresent(variants::add);
    }
    return variants;
  }

  private List<Row> trial(Donor donor, Rows rows, Results trials) {
    return Graft.trial(host, donor.anatomy(), rows).map(trials::of).orElse(List.of());
  }

  private Optional<Variant> variant(Anatomy donor, Rows rows, Set<String> replaced) {
    return Graft.of(host, donor, rows, replaced, breakage.retired())
        .map(parser -> new Variant(parser, rows, replaced));
  }

  private List<Candidate> choose(Map<Donor, List<Variant>> variants, Results results) {
    Map<Parser, Candidate> chosen = new LinkedHashMap<>();
    List<Candidate> spare = new ArrayList<>();
    variants.forEach(
        (donor, own) -> {
          List<Candidate> grafts =
              faithful(donor, own, results)
                  .map(variant -> new Candidate(variant.parser, note(variant, donor)))
                  .toList();
          boolean whole = Row.fieldsOf(donor.rows()).containsAll(fields);
          (grafts.isEmpty() && whole ? List.of(donor.candidate()) : grafts)
              .forEach(candidate -> chosen.putIfAbsent(candidate.parser(), candidate));
          // What is kept of the owner's may be right on this page and still fail its proof.
          if (whole && spare.isEmpty() && !host.choosesRows()) {
            spare.add(donor.candidate());
          }
        });
    return Stream.concat(chosen.values().stream().limit(MOST_CANDIDATES), spare.stream())
        .distinct()
        .filter(candidate -> !candidate.parser().equals(breakage.live()))
        .toList();
  }

  /** The variants that give what the donor gives, but for the rows that the owner leaves out. */
  private Stream<Variant> faithful(Donor donor, List<Variant> variants, Results results) {
    Set<List<String>> known =
        Stream.concat(breakage.baseline().rows().stream(), breakage.confirmed().stream())
            .map(breakage.key()::of)
            .collect(toSet());
    Set<List<Row>> outputs = new HashSet<>();
    return variants.stream()
        .filter(
            variant -> {
              List<Row> rows = results.of(variant.parser);
              return !rows.isEmpty()
                  && (host.choosesRows() || rows.size() == donor.rows().size())
                  && donor.gives(rows, donor.fieldsFor(host));
            })
        .sorted(
            comparingLong(
                variant ->
                    -results.of(variant.parser).stream()
                        .map(breakage.key()::of)
                        .filter(known::contains)
                        .count()))
        .filter(variant -> outputs.add(results.of(variant.parser)))
        .limit(host.choosesRows() ? 2 : 1);
  }

  private static String note(Variant variant, Donor donor) {
    List<String> parts =
        new ArrayList<>(variant.rows == Rows.KEPT ? List.of() : List.of("the rows"));
    parts.addAll(variant.fields);
    return parts.isEmpty()
        ? donor.candidate().note()
        : "Found %s anew, and kept the rest of the parser.".formatted(String.join(", ", parts));
  }

  private Step<Results> run(Stream<Parser> parsers) {
    List<Parser> distinct = parsers.distinct().toList();
    return Step.run(distinct.stream().map(parser -> Job.of(parser, breakage.page())).toList())
        .map(runs -> parser -> runs.get(distinct.indexOf(parser)).rows());
  }
}
