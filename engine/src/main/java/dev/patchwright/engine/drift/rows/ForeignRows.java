package dev.patchwright.engine.drift.rows;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Fingerprint;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Adverts;
import dev.patchwright.engine.locate.Asides;
import dev.patchwright.engine.locate.Region;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Rows that the parser gives and that are no records of the list: adverts, teasers, repeats. */
public final class ForeignRows {

  /** After fewer, only its markup can set a row apart. */
  private static final int ROWS_FOR_A_RULE = 3;

  private final Comparison comparison;
  private final Survey now;
  private final Supplier<Boolean> hadAdverts;

  private ForeignRows(Comparison comparison) {
    this.comparison = comparison;
    now = comparison.now();
    Survey before = comparison.before();
    hadAdverts =
        Suppliers.memoize(() ->
            before.regions().stream().anyMatch(region -> Adverts.isHinted(before.page(), region)));
  }

  public static Optional<Finding> find(Comparison comparison) {
    ForeignRows rows = new ForeignRows(comparison);
    return rows.foreign().or(rows::repeated);
  }

  private Optional<Finding> foreign() {
    List<Integer> fresh = comparison.pairs().fresh();
    if (fresh.isEmpty()) {
      return Optional.empty();
    }
    List<Predicate<Row>> rules =
        comparison.fields().stream().flatMap(field -> rule(field).stream()).toList();
    // A marking that every row has gained is the site's new look, and sets no row apart.
    Set<String> newLook =
        comparison.hasNewMarkup()
            ? IntStream.of(0, now.rows().size() / 3, now.rows().size() / 2, now.rows().size() - 1)
                .mapToObj(this::novelties)
                .reduce(Sets::intersection)
                .orElseThrow()
            : Set.of();
    List<Integer> foreign =
        fresh.stream()
            .filter(row -> {
              long oddities =
                  rules.stream().filter(rule -> !rule.test(now.rows().get(row))).count();
              return (oddities > 0 || comparison.hasNewMarkup())
                  && isForeign(
                      row, oddities, rules.size(), Sets.difference(novelties(row), newLook));
            })
            .toList();
    return finding(foreign, "only rows like the baseline's", "unlike them");
  }

  private Set<String> novelties(int row) {
    return now.region(row)
        .map(region ->
            comparison.novel(
                Sets.union(Markings.around(region), Markings.inside(now.page(), region))))
        .orElse(Set.of());
  }

  private boolean isForeign(int row, long oddities, int rules, Set<String> apart) {
    if (oddities >= 2 && (2 * oddities > rules || !apart.isEmpty())) {
      return true;
    }
    Optional<Region> region = now.region(row);
    if (region.isEmpty()) {
      return oddities > 0;
    }
    boolean enclosed = !Collections.disjoint(apart, Markings.around(region.get()));
    return (enclosed && (oddities > 0 || apart.stream().anyMatch(Asides::isName)))
        || ((oddities > 0 || !apart.isEmpty())
            && Adverts.isHinted(now.page(), region.get())
            && !hadAdverts.get());
  }

  /** What every row of the baseline kept to in this field, and most rows still do. */
  private Optional<Predicate<Row>> rule(String field) {
    Fingerprint past = comparison.past(field);
    if (!past.alwaysFilled() || past.rows() < ROWS_FOR_A_RULE) {
      return Optional.empty();
    }
    Form form = past.usualForm().filter(usual -> past.share(usual) == 1).orElse(Form.TEXT);
    Set<String> hosts = past.items().stream().map(Fingerprint::host).collect(toSet());
    Predicate<Row> rule =
        row -> {
          List<String> items = row.get(field).plainItems();
          return !items.isEmpty()
              && (form == Form.TEXT || Form.of(items.getFirst()) == form)
              && (form != Form.LINK
                  || hosts.size() != 1
                  || hosts.contains(Fingerprint.host(items.getFirst())));
        };
    return 2 * now.rows().stream().limit(40).filter(rule).count() >= Math.min(40, now.rows().size())
        ? Optional.of(rule)
        : Optional.empty();
  }

  private Optional<Finding> repeated() {
    Set<Row> seen = new HashSet<>();
    List<Integer> repeats =
        IntStream.range(0, now.rows().size())
            .filter(row -> !seen.add(now.rows().get(row)))
            .boxed()
            .toList();
    boolean usual =
        comparison.observation().baselines().stream()
            .map(Snapshot::rows)
            .anyMatch(rows -> !repeats.isEmpty() && new HashSet<>(rows).size() < rows.size());
    if (repeats.isEmpty() || usual) {
      return Optional.empty();
    }
    // A site may list a thing twice. A box of repeats, or a second copy for phones, has markup of
    // its own.
    boolean boxed =
        repeats.stream()
            .limit(8)
            .flatMap(row -> comparison.observation().key().of(now.rows().get(row)).stream())
            .flatMap(value -> now.page().find(value).stream().limit(8))
            .anyMatch(place -> comparison.anyNovel(Markings.around(Region.of(place.element()))));
    return boxed || repeats.size() >= Math.max(3, 0.4 * now.rows().size())
        ? finding(repeats, "each row once", "repeating others")
        : Optional.empty();
  }

  private Optional<Finding> finding(List<Integer> rows, String expected, String description) {
    return rows.stream()
        .findFirst()
        .map(first ->
            Findings.of(
                Finding.Kind.ROWS_GAINED,
                null,
                expected,
                "the parser gives %s %s".formatted(Findings.rows(rows.size()), description),
                Findings.quote(now.rows().get(first))));
  }
}
