package dev.patchwright.engine.graft;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.graft.Graft.Rows;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tries the ways in which donors can be grafted onto one host, and keeps those that work. */
final class Grafts {
  private static final int MOST_GRAFTS = 4;

  /** A candidate, with the records that it gives on the new page. */
  record Offer(Candidate candidate, List<Row> rows) {}

  /** One way to graft a donor. */
  private record Variant(Parser parser, Rows rows, Set<String> fields) {}

  /** The runs of one batch, in which each parser runs once however often it is asked for. */
  private interface Results {
    List<Row> of(Parser parser);
  }

  private final Breakage breakage;
  private final Anatomy host;
  private final List<String> fields;

  Grafts(Breakage breakage, Anatomy host) {
    this.breakage = breakage;
    this.host = host;
    this.fields = Row.fieldsOf(breakage.baseline().rows());
  }

  Step<List<Offer>> from(List<Candidate> induced) {
    Map<Candidate, Anatomy> anatomies = new LinkedHashMap<>();
    induced.forEach(candidate ->
        Anatomy.of(candidate.parser(), host.pageFields())
            .ifPresent(anatomy -> anatomies.put(candidate, anatomy)));
    Stream<Parser> trials =
        anatomies.values().stream()
            .flatMap(donor ->
                Stream.of(Rows.KEPT, Rows.SWAPPED_UNTESTED)
                    .flatMap(rows -> Graft.trial(host, donor, rows).stream()));
    return run(Stream.concat(induced.stream().map(Candidate::parser), trials))
        .then(first -> {
          Map<Donor, List<Variant>> variants = new LinkedHashMap<>();
          anatomies.forEach((candidate, anatomy) -> {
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

  private List<Offer> choose(Map<Donor, List<Variant>> variants, Results results) {
    List<Offer> chosen = new ArrayList<>();
    variants.forEach((donor, own) -> {
      List<Offer> grafts =
          faithful(donor, own, results)
              .map(variant ->
                  new Offer(
                      new Candidate(variant.parser, note(variant)), results.of(variant.parser)))
              .toList();
      chosen.addAll(grafts.isEmpty() ? asItIs(donor).stream().toList() : grafts);
    });
    // What is kept of the owner's may be right on this page and still fail its proof.
    Stream<Offer> spare =
        variants.keySet().stream()
            .limit(host.choosesRows() ? 0 : 1)
            .flatMap(donor -> asItIs(donor).stream());
    Set<Parser> seen = new HashSet<>(Set.of(breakage.live()));
    Predicate<Offer> isNew = offer -> seen.add(offer.candidate.parser());
    return Stream.concat(
            chosen.stream().filter(isNew).limit(MOST_GRAFTS).toList().stream(), spare.filter(isNew))
        .toList();
  }

  private Optional<Offer> asItIs(Donor donor) {
    return Optional.of(new Offer(donor.candidate(), donor.rows()))
        .filter(offer -> Set.copyOf(Row.fieldsOf(offer.rows)).equals(Set.copyOf(fields)));
  }

  /** The variants that give what the donor gives, but for the rows that the owner leaves out. */
  private Stream<Variant> faithful(Donor donor, List<Variant> variants, Results results) {
    Set<List<String>> known =
        Stream.concat(breakage.baseline().rows().stream(), breakage.confirmed().stream())
            .map(breakage.key()::of)
            .collect(toSet());
    Set<List<Row>> outputs = new HashSet<>();
    return variants.stream()
        .filter(variant -> {
          List<Row> rows = results.of(variant.parser);
          return !rows.isEmpty()
              && (host.choosesRows() || rows.size() == donor.rows().size())
              && donor.gives(rows, Sets.filter(donor.fieldsFor(host), fields::contains));
        })
        .sorted(
            comparingLong(variant ->
                -results.of(variant.parser).stream()
                    .map(breakage.key()::of)
                    .filter(known::contains)
                    .count()))
        .filter(variant -> outputs.add(results.of(variant.parser)))
        .limit(host.choosesRows() ? 2 : 1);
  }

  private String note(Variant variant) {
    List<String> parts =
        new ArrayList<>(variant.rows == Rows.KEPT ? List.of() : List.of("the rows"));
    variant.fields.stream().filter(fields::contains).forEach(parts::add);
    if (!fields.containsAll(variant.fields)) {
      parts.add("the values that the parser computes with");
    }
    boolean dropped =
        variant.rows == Rows.SWAPPED_UNTESTED
            && RowSwap.testsMarkup(host, host.rowLoops().getFirst());
    String rest =
        dropped ? "dropped a filter that tested the old markup" : "kept the rest of the parser";
    return parts.isEmpty()
        ? breakage.retired().isEmpty() ? "Changed only selectors." : "Emptied the retired fields."
        : "Found %s anew, and %s.".formatted(String.join(", ", parts), rest);
  }

  private Step<Results> run(Stream<Parser> parsers) {
    List<Parser> distinct = parsers.distinct().toList();
    return Step.run(distinct.stream().map(parser -> Job.of(parser, breakage.page())).toList())
        .map(runs -> parser -> runs.get(distinct.indexOf(parser)).rows());
  }
}
