package dev.patchwright.engine.proof.known;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Trial;
import dev.patchwright.engine.select.Spread;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * A bare number means another thing where its row has another currency or unit than the known ones.
 */
record Units(Trial trial, String field) {
  private static final int LONGEST_NEIGHBOUR = 8;
  private static final int LONGEST_AMOUNT = 40;
  private static final int STEM = 3;
  private static final int EXAMPLES = 8;
  private static final Pattern CURRENCY =
      Pattern.compile("(?<!\\p{L})[A-Z]{0,3}\\p{Sc}|\\p{Sc}|(?<!\\p{L})[A-Z]{3}(?!\\p{L})");
  private static final Set<String> CODES =
      Currency.availableCurrencies().map(Currency::getCurrencyCode).collect(toSet());
  private static final Pattern MEASURE = Pattern.compile("\\s*(/ ?|per )?(\\p{L}+|%)");

  /** The text that a number stands in, and where in it the number ends. */
  private record Amount(String text, int end) {}

  void check(List<Integer> witnesses, IntPredicate known) {
    if (trial.sources().kind(field) == ValueKind.NUMBER) {
      // Away from the number, "TOP" or "PHP" is a currency only where the known ones have one.
      boolean priced = example(witnesses, this::currency).isPresent();
      check(witnesses, known, priced ? this::currency : this::currencyBeside, (_, _) -> true);
      // Any word may follow a number that never had one, but "per" makes it a rate.
      check(
          witnesses,
          known,
          this::measure,
          (usual, unit) -> !usual.isEmpty() || unit.startsWith("/"));
    }
  }

  private void check(
      List<Integer> witnesses,
      IntPredicate known,
      BiFunction<Sources, Integer, String> unitOf,
      BiPredicate<String, String> telling) {
    int example = example(witnesses, unitOf).orElse(witnesses.getFirst());
    String usual = unitOf.apply(trial.sources(), example);
    for (int record = 0; record < trial.rows().size(); record++) {
      String unit = known.test(record) ? "" : unitOf.apply(trial.sources(), record);
      if (unit.isEmpty()
          || unit.equals(usual)
          || !telling.test(usual, unit)
          || isStated(unit, record, example)) {
        continue;
      }
      boolean droppedBefore =
          varies(trial.sources(), witnesses.stream(), unitOf)
              || trial.habits().before().stream()
                  .anyMatch(before -> varies(before, before.records().boxed(), unitOf));
      if (!droppedBefore) {
        trial.doubtValue(
            Proof.Name.GROUNDED,
            record,
            field,
            "which is in another currency or unit than the known values, and no field says so");
      }
      return;
    }
  }

  /** A known record that shows a unit. */
  private Optional<Integer> example(
      List<Integer> witnesses, BiFunction<Sources, Integer, String> unitOf) {
    return Spread.of(witnesses, EXAMPLES).stream()
        .filter(record -> !unitOf.apply(trial.sources(), record).isEmpty())
        .findFirst();
  }

  private static boolean varies(
      Sources sources, Stream<Integer> records, BiFunction<Sources, Integer, String> unitOf) {
    return records
            .map(record -> unitOf.apply(sources, record))
            .filter(unit -> !unit.isEmpty())
            .distinct()
            .limit(2)
            .count()
        > 1;
  }

  /** Whether a field of the record has the unit, or a name for its currency. */
  private boolean isStated(String unit, int record, int witness) {
    return trial.fields().stream()
        .anyMatch(other -> {
          String value = trial.value(record, other).plain();
          return !value.equals(trial.value(witness, other).plain())
              && (isCurrency(value)
                  || currencies(value).equals(unit)
                  || measure(value.replaceFirst(".*\\d", ""))
                      .replace("/", "")
                      .equals(unit.replace("/", "")));
        });
  }

  /** Beside the number, or else in an element, an attribute or a JSON value of its own. */
  private String currency(Sources sources, int record) {
    String beside = currencyBeside(sources, record);
    if (!beside.isEmpty()
        || amount(sources, record).isEmpty()
        || !sources.hasOwnRow(record)
        || !measure(sources, record).isEmpty()) {
      return beside;
    }
    return sources.columns(record).slots().stream()
        .filter(slot -> isCurrency(slot.text()) && !Slots.isStyling(slot))
        .map(Slot::text)
        .findFirst()
        .orElse("");
  }

  private String currencyBeside(Sources sources, int record) {
    return amount(sources, record).map(amount -> currencies(amount.text)).orElse("");
  }

  private String measure(Sources sources, int record) {
    return amount(sources, record)
        .map(amount -> measure(amount.text.substring(amount.end)))
        .orElse("");
  }

  /** The stem of the first word, so that "reply" and "replies" are one unit. */
  private static String measure(String text) {
    Matcher word =
        MEASURE.matcher(
            CURRENCY.matcher(text).replaceAll(mark -> isCurrency(mark.group()) ? "" : "$0"));
    if (!word.lookingAt()) {
      return "";
    }
    String singular = Texts.fold(word.group(2)).replaceFirst("(?<=..)s$", "");
    return (word.group(1) == null ? "" : "/") + Ascii.truncate(singular, STEM, "");
  }

  private Optional<Amount> amount(Sources sources, int record) {
    return sources.of(record, field).places().stream()
        .filter(place -> place.slot().text().length() <= LONGEST_AMOUNT)
        .min(
            Comparator.<Place, Boolean>comparing(place -> !place.inText())
                .thenComparingInt(place -> place.slot().text().length()))
        .map(place -> widened(sources.page(), place));
  }

  /** A unit may have an element of its own. */
  private static Amount widened(IndexedPage page, Place place) {
    String own = place.slot().text();
    Element parent = place.element().parent();
    if (place.inText()
        && place.whole()
        && parent != null
        && page.textLength(parent) <= own.length() + LONGEST_NEIGHBOUR
        && page.text(parent).contains(own)) {
      return new Amount(page.text(parent), page.text(parent).indexOf(own) + own.length());
    }
    return new Amount(own, place.end());
  }

  private static String currencies(String text) {
    return CURRENCY
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(Units::isCurrency)
        .distinct()
        .collect(joining(" "));
  }

  private static boolean isCurrency(String text) {
    return text.length() <= 4
        && (CODES.contains(text)
            || (CURRENCY.matcher(text).matches()
                && !Character.isLetter(text.charAt(text.length() - 1))));
  }
}
