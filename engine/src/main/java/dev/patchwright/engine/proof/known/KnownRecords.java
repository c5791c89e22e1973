package dev.patchwright.engine.proof.known;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.proof.complete.LeftOut;
import dev.patchwright.engine.proof.known.Pairing.Pair;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Evidence;
import dev.patchwright.engine.proof.trial.Evidence.Known;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a list against the known records that are still on the page. */
public final class KnownRecords {
  private static final Set<String> ASIDES = Set.of("aside", "nav", "footer");

  private final Trial trial;
  private final Report report;
  private final List<Pair> pairs = new ArrayList<>();
  private final Pairing confirmed;
  private final Pairing earlier;

  public KnownRecords(Trial trial) {
    this.trial = trial;
    report = trial.report();
    List<Known> known = trial.evidence().known();
    Key key = trial.evidence().key();
    confirmed =
        new Pairing(
            known.stream().filter(Known::confirmed).toList(),
            trial.rows(),
            key,
            trial.readFields());
    earlier =
        new Pairing(
            known.stream().filter(each -> !each.confirmed()).toList(),
            trial.rows(),
            key,
            trial.readFields());
    pairs.addAll(confirmed.pairs());
    earlier.pairs().stream().filter(pair -> !confirmed.isPaired(pair.record())).forEach(pairs::add);
  }

  public boolean isKnown(int record) {
    return confirmed.isPaired(record) || earlier.isPaired(record);
  }

  public void check(LeftOut leftOut) {
    confirmed.unpaired().stream()
        .findFirst()
        .ifPresent(known ->
            report.refute(
                Name.KNOWN_RECORDS,
                null,
                "The parser does not give %s, which a person confirmed."
                    .formatted(report.name(known.row()))));
    checkMissed(leftOut);
    for (String field : trial.fields()) {
      KnownValues values = new KnownValues(trial, field, pairs);
      values.check(overruled(field));
      if (trial.habits().derivation(field).isEmpty()) {
        new Rivals(trial, field, values.witnesses(), values.unchanged()::contains).check();
      }
    }
    describe();
  }

  /** Where a person has corrected a known value, the field's other old values no longer bind. */
  private boolean overruled(String field) {
    Map<Integer, String> old =
        earlier.pairs().stream()
            .collect(toMap(Pair::record, pair -> pair.known().row().get(field).plain()));
    return confirmed.pairs().stream()
        .filter(pair -> pair.known().states(field) && old.containsKey(pair.record()))
        .anyMatch(pair -> !pair.known().row().get(field).plain().equals(old.get(pair.record())));
  }

  private void checkMissed(LeftOut leftOut) {
    List<Known> suspects =
        earlier.unpaired().stream().filter(known -> isMostlyOn(known.row())).toList();
    if (suspects.isEmpty()) {
      return;
    }
    List<Row> rows =
        Stream.concat(suspects.stream(), earlier.pairs().stream().map(Pair::known))
            .map(known -> known.row().only(trial.readFields()))
            .toList();
    Sources where = new Sources(trial.page(), rows, trial.readFields(), false);
    Set<String> lists = trial.sources().regions().stream().map(Region::lineage).collect(toSet());
    List<Known> missed =
        IntStream.range(0, suspects.size())
            .filter(i -> isMissed(where, i, lists, leftOut))
            .mapToObj(suspects::get)
            .sorted(comparing(Known::origin))
            .toList();
    if (!missed.isEmpty()) {
      Known first = missed.getFirst();
      String example =
          first.origin() == Evidence.Origin.WITHHELD
              ? "all of them withheld"
              : "such as " + report.name(first.row());
      report.refute(
          first.check(),
          null,
          "The parser misses or garbles %s that the page still has, %s."
              .formatted(Report.count(missed.size(), "known record"), example));
    }
  }

  private boolean isMostlyOn(Row row) {
    List<Value> values =
        trial.readFields().stream().map(row::get).filter(value -> !value.absent()).toList();
    return 2
            * values.stream()
                .filter(value -> !trial.page().find(value.plainItems().getFirst()).isEmpty())
                .count()
        > values.size();
  }

  private boolean isMissed(Sources where, int record, Set<String> lists, LeftOut leftOut) {
    Region region = where.region(record).orElse(null);
    Row row = where.rows().get(record);
    List<String> stated =
        trial.readFields().stream().filter(field -> !row.get(field).absent()).toList();
    List<String> held =
        stated.stream()
            .filter(field -> where.of(record, field).way().compareTo(Sources.Way.PIECED) < 0)
            .toList();
    if (region == null
        || !held.containsAll(
            Sets.intersection(Set.copyOf(trial.evidence().key().fields()), Set.copyOf(stated)))
        || held.size() < stated.size() - stated.size() / 4) {
      return false;
    }
    OptionalInt owner = trial.sources().owner(region);
    if (owner.isPresent()) {
      return !isKnown(owner.getAsInt()) && held.size() == stated.size();
    }
    boolean inTheList = lists.contains(region.lineage());
    boolean aside =
        region instanceof Region.Run run
            ? run.head().parents().stream().anyMatch(above -> ASIDES.contains(above.normalName()))
            : !pairs.isEmpty();
    return (inTheList || !aside) && !leftOut.excusesKnown(region, held.size() == stated.size());
  }

  private void describe() {
    long withheld =
        pairs.stream().filter(pair -> pair.known().origin() == Evidence.Origin.WITHHELD).count();
    int byAPerson = confirmed.pairs().size();
    String which =
        byAPerson == 0 ? "known" : byAPerson == pairs.size() ? "confirmed" : "known or confirmed";
    if (pairs.isEmpty()) {
      report.doubt(
          Name.KNOWN_RECORDS,
          null,
          "No known record is among the parser's records, so nothing shows whether they are right. Confirm three rows of this page.");
    }
    report.restsOn(
        "%d of the %s are %s ones, and all of those are read rightly."
            .formatted(pairs.size(), Report.count(trial.rows().size(), "record"), which));
    report.pass(
        Name.KNOWN_RECORDS,
        "Read rightly: %s still on the page."
            .formatted(Report.count(pairs.size() - withheld, which + " record")));
    if (withheld > 0) {
      report.pass(
          Name.WITHHELD_RECORDS,
          "Read rightly: %s that no patcher was shown."
              .formatted(Report.count(withheld, "record")));
    }
  }
}
