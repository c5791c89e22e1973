package dev.patchwright.engine.proof.known;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trial.Trial;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A list has one decimal mark and one order of day and month. "1,200" and "03/04" can be read two
 * ways, so a value may be on the page and still be misread.
 */
record Conventions(Trial trial, String field) {
  private static final int MARGIN = 24;

  private enum Convention {
    /** A decimal point, or the month first. */
    AMERICAN,
    /** A decimal comma, or the day first. */
    EUROPEAN
  }

  void check(List<Integer> witnesses, IntPredicate known) {
    Set<Convention> possible = EnumSet.allOf(Convention.class);
    if (!trial.sources().kind(field).respelt()) {
      return;
    }
    witnesses.forEach(record -> possible.retainAll(of(record)));
    for (int record = 0; !possible.isEmpty() && record < trial.rows().size(); record++) {
      if (!known.test(record) && possible.retainAll(of(record)) && possible.isEmpty()) {
        String written = trial.sources().of(record, field).places().getFirst().slot().text();
        trial.doubtValue(
            Proof.Name.GROUNDED,
            record,
            field,
            "which is not how it reads the likes of %s in the other records"
                .formatted(trial.quote(written)));
      }
    }
  }

  /** Those under which one of the value's places says just that value. */
  private Set<Convention> of(int record) {
    List<Place> places = trial.sources().of(record, field).places();
    Value value = trial.value(record, field);
    if (places.isEmpty() || value instanceof Value.Items) {
      return EnumSet.allOf(Convention.class);
    }
    boolean date = trial.sources().kind(field) == ValueKind.DATE;
    return places.stream()
        .flatMap(place -> date ? ofDate(place, value.plain()) : ofNumber(place, value.plain()))
        .collect(toSet());
  }

  private Stream<Convention> ofDate(Place place, String value) {
    if (place.spelling() != Place.Spelling.DATE) {
      return Stream.of(Convention.values());
    }
    Instant fetchedAt = trial.page().page().fetchedAt();
    List<Dates.Mention> given = Dates.readings(value, fetchedAt);
    List<Dates.Form> forms =
        Dates.mentions(place.written(), fetchedAt).stream()
            .filter(date -> given.stream().anyMatch(date::agreesWith))
            .map(Dates.Mention::form)
            .toList();
    return Stream.of(Convention.values())
        .filter(convention ->
            forms.isEmpty()
                || forms.stream()
                    .anyMatch(form ->
                        form
                            != (convention == Convention.AMERICAN
                                ? Dates.Form.DAY_MONTH_YEAR
                                : Dates.Form.MONTH_DAY_YEAR)));
  }

  private static Stream<Convention> ofNumber(Place place, String value) {
    String text = place.slot().text();
    int from = Math.max(0, place.start() - MARGIN);
    String around = text.substring(from, Math.min(text.length(), place.end() + MARGIN));
    boolean fragment =
        Pattern.matches("(?s).*\\d[.,]", around.substring(0, place.start() - from))
            || Pattern.matches("(?s)[.,]\\d.*", around.substring(place.end() - from));
    if (fragment) {
      return Stream.empty();
    }
    if (place.spelling() != Place.Spelling.NUMBER
        || CharMatcher.anyOf(".,").matchesNoneOf(place.written())) {
      return Stream.of(Convention.values());
    }
    List<BigDecimal> given = Numbers.readings(value);
    return Numbers.mentions(place.written()).stream()
        .filter(number -> given.contains(number.number()))
        .map(number -> number.decimalMark() == '.' ? Convention.AMERICAN : Convention.EUROPEAN);
  }
}
