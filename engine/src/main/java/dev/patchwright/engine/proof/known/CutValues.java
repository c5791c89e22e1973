package dev.patchwright.engine.proof.known;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Columns;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trace.Tokens;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Checks values that are cut out of a longer text. The known ones show where to cut; a value that
 * ends at something else may as well have gone on, or have no business there at all.
 */
final class CutValues {
  private static final Pattern FIRST = Pattern.compile("^ ?([\\p{L}\\d]+|.)");
  private static final Pattern LAST = Pattern.compile("([\\p{L}\\d]+|\\S) ?$");
  private static final int LONGEST_WORD = 30;
  private static final int MOST_NODES = 200;

  /** What has been seen on one side of the values. */
  private static final class Side {
    private final Multiset<String> seen = HashMultiset.create();
    private final Supplier<Boolean> anyWord = Suppliers.memoize(this::hasManyWords);

    boolean allows(String neighbour) {
      return neighbour.isEmpty()
          || seen.contains(neighbour)
          || (isWord(neighbour) && anyWord.get());
    }

    private boolean hasManyWords() {
      return seen.elementSet().stream().filter(Side::isWord).count() > 1;
    }

    private static boolean isWord(String neighbour) {
      return !neighbour.isEmpty() && Character.isLetterOrDigit(neighbour.charAt(0));
    }
  }

  private final Trial trial;
  private final String field;
  private final Side left = new Side();
  private final Side right = new Side();

  CutValues(Trial trial, String field) {
    this.trial = trial;
    this.field = field;
  }

  void check(List<Integer> witnesses, IntPredicate known) {
    Sources sources = trial.sources();
    if (sources.kind(field) != ValueKind.TEXT) {
      return;
    }
    checkLabelled(witnesses, known);
    checkEmpty(witnesses, known);
    witnesses.forEach(record -> see(sources.of(record, field).places()));
    trial
        .habits()
        .before()
        .ifPresent(
            before -> before.records().forEach(record -> see(before.of(record, field).places())));
    for (int record = 0; record < trial.rows().size(); record++) {
      List<Place> places = sources.of(record, field).places();
      if (!known.test(record) && !places.isEmpty() && places.stream().noneMatch(this::isUsual)) {
        Place place = places.getFirst();
        String context = place.slot().text().substring(Math.max(0, place.start() - 20));
        trial.doubtValue(
            Proof.Name.KNOWN_RECORDS,
            record,
            field,
            "cut out of %s as no known value was".formatted(trial.quote(context)));
        return;
      }
    }
  }

  /** What follows the same label in every known record is a reading of the field in the others. */
  private void checkLabelled(List<Integer> witnesses, IntPredicate known) {
    Sources sources = trial.sources();
    Set<String> labels = new LinkedHashSet<>(labelsOf(witnesses.getFirst()));
    witnesses.forEach(record -> labels.retainAll(labelsOf(record)));
    String label = witnesses.size() < 2 ? null : Iterables.getFirst(labels, null);
    for (int record = 0; label != null && record < trial.rows().size(); record++) {
      List<String> texts =
          sources.region(record).stream()
              .flatMap(region -> sources.columns(region).slots().stream())
              .filter(slot -> slot instanceof Slot.Text)
              .map(Slot::text)
              .filter(text -> text.startsWith(label) && text.length() > label.length())
              .toList();
      String expected = label + trial.value(record, field).plain();
      if (!known.test(record)
          && !texts.isEmpty()
          && (expected.equals(label)
              || texts.stream().noneMatch(text -> text.startsWith(expected)))) {
        trial.doubtValue(
            Proof.Name.KNOWN_RECORDS,
            record,
            field,
            "but where the known records have it, the page says " + trial.quote(texts.getFirst()));
        return;
      }
    }
  }

  /** A cut that finds nothing is right only where the word that marks the value is missing too. */
  private void checkEmpty(List<Integer> witnesses, IntPredicate known) {
    Sources sources = trial.sources();
    List<Integer> empty =
        trial
            .sources()
            .records()
            .filter(record -> !known.test(record) && trial.value(record, field).absent())
            .boxed()
            .toList();
    if (empty.isEmpty()
        || trial.evidence().rows().stream().anyMatch(row -> row.get(field).absent())) {
      return;
    }
    Set<String> markers = new HashSet<>(wordsAround(witnesses.getFirst()));
    witnesses.forEach(record -> markers.retainAll(wordsAround(record)));
    Set<String> addresses =
        witnesses.stream()
            .flatMap(record ->
                sources.of(record, field).places().stream()
                    .filter(Place::inText)
                    .flatMap(place -> sources.columns(record).address(place.slot()).stream()))
            .map(Columns.Address::byClasses)
            .collect(toSet());
    empty.stream()
        .filter(record -> sources.region(record).isPresent())
        .filter(record ->
            addresses.stream()
                .map(sources.columns(record)::byClasses)
                .anyMatch(slots ->
                    slots.size() == 1
                        && Tokens.words(slots.getFirst().text()).containsAll(markers)))
        .findFirst()
        .ifPresent(record ->
            trial.doubt(
                Proof.Name.SAME_SHAPE,
                field,
                "In %s the parser finds no %s, though the row has the text that it is cut from. If it has none, confirm that row."
                    .formatted(trial.name(record), field)));
  }

  private Set<String> wordsAround(int record) {
    return trial.sources().of(record, field).places().stream()
        .flatMap(place -> Stream.of(before(place), place.written(), after(place)))
        .flatMap(text -> Tokens.words(text).stream())
        .collect(toSet());
  }

  private List<String> labelsOf(int record) {
    return trial.sources().of(record, field).places().stream()
        .filter(place ->
            place.slot() instanceof Slot.Text
                && place.spelling() == Place.Spelling.EXACT
                && place.start() > 2
                && place.start() <= LONGEST_WORD)
        .map(Place::before)
        .toList();
  }

  /** A value that is a slot of its own says nothing of where to cut. */
  private void see(List<Place> places) {
    if (places.stream().noneMatch(place -> place.whole() && place.inText())) {
      places.forEach(place -> {
        left.seen.add(before(place));
        right.seen.add(after(place));
      });
    }
  }

  private boolean isUsual(Place place) {
    return left.allows(before(place)) && right.allows(after(place));
  }

  private static String before(Place place) {
    String text =
        place.slot().text().substring(Math.max(0, place.start() - LONGEST_WORD), place.start());
    return atSeam(place, String::startsWith) ? "" : neighbour(LAST, text);
  }

  private static String after(Place place) {
    String text = place.slot().text();
    return atSeam(place, String::endsWith)
        ? ""
        : neighbour(
            FIRST,
            text.substring(place.end(), Math.min(text.length(), place.end() + LONGEST_WORD)));
  }

  /** Where a text node starts or ends, as at a line break, the page has made the cut itself. */
  private static boolean atSeam(Place place, BiPredicate<String, String> edge) {
    Element holder = place.element();
    return place.inText()
        && !place.whole()
        && (holder.childNodeSize() > MOST_NODES
            || holder.textNodes().stream()
                .anyMatch(node -> edge.test(Texts.collapse(node.getWholeText()), place.written())));
  }

  private static String neighbour(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    return matcher.find() ? Texts.fold(matcher.group(1)) : "";
  }
}
