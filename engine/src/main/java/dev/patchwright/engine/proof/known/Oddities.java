package dev.patchwright.engine.proof.known;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Inlays;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trace.Tokens;
import dev.patchwright.engine.proof.trial.Evidence;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Looks for values that are on the page, but come by a way or have a look that no known value has.
 *
 * @param known whether a record has its known value in this field
 */
record Oddities(Trial trial, String field, IntPredicate known) {
  private static final int MUCH_LONGER = 3;
  private static final int TELLING = 10;
  private static final Pattern CODE =
      Pattern.compile("(?!.*(?<!\\S)\\p{L}{3,}[.:]?(?!\\S)).*\\d.*");
  private static final Pattern CODE_WITH_WORDS =
      Pattern.compile("(?=.*\\d)(?:\\S++(?: \\p{L}{3,}+){1,4}|\\p{L}{3,}+[.:]? .*)");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{.+}}|\\$\\{.+}");

  void check() {
    // Where a field may be empty, a blank cell does not mean "as above".
    if (trial.evidence().rows().stream().anyMatch(row -> row.get(field).absent())) {
      checkWay(Sources.Way.SHARED, "comes from outside the row");
      checkOverlooked();
    }
    checkWay(Sources.Way.PIECED, "is put together from scattered words");
    switch (trial.sources().kind(field)) {
      case TEXT -> {
        checkLook();
        checkWordsBesideCodes();
        checkPlaces(
            place -> PLACEHOLDER.matcher(place.written()).matches(), "is a template's placeholder");
      }
      case LINK -> {
        checkSecondLinks();
        checkPlaces(place -> place.slot().text().equals("#"), "is a link that leads nowhere");
      }
      case NUMBER -> {
        checkPlaces(Place::losesSign, "drops the minus before it");
        checkPlaces(Place::losesMultiplier, "drops the multiplier after it");
      }
      case DATE -> {}
    }
  }

  /** Where a value stands only in places with a trait that no known value's have. */
  private void checkPlaces(Predicate<Place> trait, String what) {
    checkTrait(
        (sources, record) -> {
          List<Place> places = sources.of(record, field).places();
          return !places.isEmpty() && places.stream().allMatch(trait);
        },
        what);
  }

  private void checkWay(Sources.Way way, String what) {
    checkTrait((sources, record) -> sources.of(record, field).way() == way, what);
  }

  private void checkTrait(BiPredicate<Sources, Integer> trait, String what) {
    Function<Sources, List<Integer>> having =
        sources -> records(sources, record -> trait.test(sources, record));
    List<Integer> odd = having.apply(trial.sources());
    if (!odd.isEmpty()
        && odd.stream().noneMatch(known::test)
        && trial.habits().before().map(having).orElse(List.of()).isEmpty()) {
      doubt(Name.GROUNDED, odd.getFirst(), what + ", unlike any known value");
    }
  }

  /** A parser that reads an element's own text loses the words that are stressed in it. */
  void checkMarkedWords() {
    if (trial.sources().kind(field) == ValueKind.TEXT) {
      checkTrait(
          (sources, record) -> {
            List<Place> places = sources.of(record, field).places();
            return places.stream()
                    .noneMatch(place -> place.whole() && !(place.slot() instanceof Slot.OwnText))
                && places.stream().anyMatch(place -> skipsMarkedWords(sources.page(), place));
          },
          "leaves out a stressed word");
    }
  }

  private static boolean skipsMarkedWords(IndexedPage page, Place place) {
    Element element = place.element();
    return (place.inText() || place.slot() instanceof Slot.OwnText)
        && element.firstElementChild() != null
        && page.ownText(element).equals(place.written())
        && element.children().stream()
            .anyMatch(child -> Inlays.marksWords(child) && isWords(page.text(child)));
  }

  /** Neither an icon, a count nor a label. */
  private static boolean isWords(String text) {
    return Texts.hasLetter(text) && !text.endsWith(":");
  }

  /** Where the live parser put marks of its own into values, a space will not do either. */
  void checkLineBreaks() {
    if (trial.sources().kind(field) != ValueKind.TEXT) {
      return;
    }
    checkTrait(
        (sources, record) -> {
          Value value = sources.rows().get(record).get(field);
          return sources.of(record, field).places().stream()
              .anyMatch(place ->
                  sources
                      .page()
                      .lineBreaks(place)
                      .anyMatch(at -> runsTogether(place.written(), at, value)));
        },
        "runs words together across a line break");
    if (trial.habits().before().stream()
        .anyMatch(before ->
            !records(before, record -> before.of(record, field).way() == Sources.Way.PIECED)
                .isEmpty())) {
      checkTrait(
          (sources, record) ->
              sources.of(record, field).places().stream()
                  .anyMatch(place -> sources.page().lineBreaks(place).findAny().isPresent()),
          "joins lines with no mark between them");
    }
  }

  private static boolean runsTogether(String written, int at, Value value) {
    String joint = written.substring(Math.max(0, at - 2), Math.min(written.length(), at + 2));
    return Texts.needsSpace(written, at)
        && Ascii.toLowerCase(value.plain()).contains(Ascii.toLowerCase(joint));
  }

  /** An empty code is suspect where the row shows one, and no known row without a code does. */
  private void checkOverlooked() {
    Set<Integer> lengths =
        Row.itemsOf(trial.evidence().rows(), field)
            .map(value -> codes(value).findFirst().orElse(0))
            .collect(toSet());
    if (lengths.size() != 1 || lengths.contains(0)) {
      return;
    }
    Sources sources = trial.sources();
    List<Integer> showing =
        records(
            sources,
            record ->
                trial.value(record, field).absent()
                    && sources.hasOwnRow(record)
                    && sources.columns(record).slots().stream()
                        .filter(slot -> slot instanceof Slot.Text)
                        .anyMatch(slot -> codes(slot.text()).anyMatch(lengths::contains)));
    if (!showing.isEmpty() && showing.stream().noneMatch(known::test)) {
      doubt(Name.SAME_SHAPE, showing.getFirst(), "leaves a number like the known ones unread");
    }
  }

  /** The lengths of the runs of digits that are too long for a year. */
  private static Stream<Integer> codes(String text) {
    return Tokens.words(text).stream()
        .filter(word -> word.length() > 4 && Character.isDigit(word.charAt(0)))
        .map(String::length);
  }

  private void checkLook() {
    List<String> old = knownValues();
    int longest = old.stream().mapToInt(String::length).max().orElse(0);
    List<Integer> lengthy =
        records(
            trial.sources(),
            record ->
                trial.value(record, field).plainItems().stream()
                    .anyMatch(item -> item.length() > MUCH_LONGER * longest));
    List<Integer> dates =
        records(
            trial.sources(),
            record ->
                !known.test(record)
                    && ValueKind.of(trial.value(record, field).plain()) == ValueKind.DATE);
    if (old.size() >= TELLING && 4 * lengthy.size() > trial.rows().size()) {
      doubt(Name.SAME_SHAPE, lengthy.getFirst(), "is far longer than any known value");
    } else if (4 * dates.size() > trial.rows().size()
        && old.stream().noneMatch(value -> ValueKind.of(value) == ValueKind.DATE)) {
      doubt(Name.SAME_SHAPE, dates.getFirst(), "is a date, unlike any known value");
    }
  }

  /** Where every known value is a bare code, a word beside one may be a remark on it. */
  private void checkWordsBesideCodes() {
    List<String> old = knownValues();
    if (old.size() >= TELLING && old.stream().allMatch(CODE.asMatchPredicate())) {
      records(
              trial.sources(),
              record -> CODE_WITH_WORDS.matcher(trial.value(record, field).plain()).matches())
          .stream()
          .findFirst()
          .ifPresent(record ->
              doubt(Name.SAME_SHAPE, record, "has words beside its code, unlike any known value"));
    }
  }

  /** Where the live parser left no link of this kind unread, a second one may be a record too. */
  private void checkSecondLinks() {
    Sources before = trial.habits().before().filter(sources -> !sources.oneThing()).orElse(null);
    if (before == null || !trial.evidence().key().fields().contains(field)) {
      return;
    }
    List<Integer> unread = withUnreadLinks(trial.sources());
    // A second link in most rows is part of the design, such as a summary beside each document.
    if (!unread.isEmpty()
        && 2 * unread.size() <= trial.rows().size()
        && !trial.evidence().known().stream()
            .filter(Evidence.Known::confirmed)
            .map(row -> row.row().get(field))
            .collect(toSet())
            .containsAll(Lists.transform(unread, record -> trial.value(record, field)))
        && withUnreadLinks(before).isEmpty()) {
      doubt(
          Name.COMPLETE,
          unread.getFirst(),
          "is one of several such links in its row, each of which may be a record");
    }
  }

  private List<Integer> withUnreadLinks(Sources sources) {
    Set<Slot> read =
        sources.rows().stream()
            .map(row -> row.get(field))
            .distinct()
            .flatMap(link -> sources.page().find(link).stream())
            .map(Place::slot)
            .collect(toSet());
    return records(
        sources,
        record ->
            sources.of(record, field).way() == Sources.Way.OWN
                && sources.of(record, field).places().stream()
                    .flatMap(place -> sources.columns(record).address(place.slot()).stream())
                    .anyMatch(address ->
                        !read.containsAll(sources.columns(record).byClasses(address.byClasses()))));
  }

  private List<String> knownValues() {
    return Row.itemsOf(trial.evidence().rows(), field).toList();
  }

  private static List<Integer> records(Sources sources, IntPredicate wanted) {
    return sources.records().filter(wanted).boxed().toList();
  }

  private void doubt(Name check, int record, String what) {
    trial.doubtValue(check, record, field, "which " + what);
  }
}
