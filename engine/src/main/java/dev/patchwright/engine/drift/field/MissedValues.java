package dev.patchwright.engine.drift.field;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Home;
import dev.patchwright.engine.drift.survey.Pairs.Pair;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The strongest sign: a value of the baseline is still in its record's part of the page, and the
 * parser no longer gives it.
 */
public final class MissedValues {
  /** The share of known rows in which a change must show, where one row's could be an edit. */
  private static final double SYSTEMATIC = 0.6;

  private enum Change {
    EDITED,
    /** The parser reads the same slot as ever, and the old value is beside it or inside it. */
    DISPLACED,
    /** The same, but the old value is whole in another slot, or in two. That is seldom an edit. */
    MOVED,
    MISSED
  }

  private final Comparison comparison;
  private final Survey before;
  private final Survey now;
  private final String field;
  private final Supplier<Boolean> isRead;

  private MissedValues(Comparison comparison, String field) {
    this.comparison = comparison;
    this.before = comparison.before();
    this.now = comparison.now();
    this.field = field;
    isRead = Suppliers.memoize(() -> comparison.isRead(field));
  }

  public static Optional<Finding> find(Comparison comparison, String field) {
    return new MissedValues(comparison, field).find();
  }

  private Optional<Finding> find() {
    List<Pair> known =
        comparison.pairs().all().stream().filter(pair -> !old(pair).absent()).toList();
    List<Pair> changed =
        known.stream()
            .filter(pair ->
                !old(pair).equals(current(pair))
                    && !Form.meanTheSame(old(pair).plain(), current(pair).plain()))
            .toList();
    // Prices and counts change in every row at every check. In the old markup, a sample speaks for
    // all.
    if (!comparison.hasNewMarkup()
        && changed.stream().limit(24).allMatch(pair -> change(pair) == Change.EDITED)) {
      return Optional.empty();
    }
    Map<Change, List<Pair>> changes = changed.stream().collect(groupingBy(this::change));
    List<Pair> missed = new ArrayList<>(changes.getOrDefault(Change.MISSED, List.of()));
    // A short value turns up by chance, so one such miss says little.
    boolean sure =
        missed.stream().anyMatch(pair -> old(pair).plain().length() > 3)
            || missed.size() >= Math.max(2, 0.3 * known.size());
    List<Pair> moved = changes.getOrDefault(Change.MOVED, List.of());
    List<Pair> displaced =
        Stream.concat(changes.getOrDefault(Change.DISPLACED, List.of()).stream(), moved.stream())
            .toList();
    boolean enough =
        displaced.size() >= 2 || (comparison.pairs().all().size() == 1 && !moved.isEmpty());
    if (enough && missed.size() + displaced.size() >= SYSTEMATIC * known.size()) {
      missed.addAll(displaced);
    } else if (!sure) {
      return Optional.empty();
    }
    Pair example = missed.getFirst();
    return Findings.one(
        Finding.Kind.VALUE_MISSED,
        field,
        "the known values that are still on the page",
        "the parser gives something else in %d of %s"
            .formatted(missed.size(), Findings.rows(known.size())),
        Findings.instead(current(example).plain(), old(example).plain()));
  }

  private Change change(Pair pair) {
    Set<List<String>> kept = current(pair).plainItems().stream().map(Texts::words).collect(toSet());
    return old(pair).plainItems().stream()
        .filter(item -> !(old(pair) instanceof Value.Items && kept.contains(Texts.words(item))))
        .limit(8)
        .map(item -> change(pair, item))
        .max(Comparator.naturalOrder())
        .orElse(Change.EDITED);
  }

  private Change change(Pair pair, String value) {
    List<Place> was = before.places(pair.before(), value);
    List<Place> still =
        now.places(pair.now(), value).stream()
            .filter(place -> !place.struck() || isUnread(pair))
            .toList();
    if (was.isEmpty()) {
      // The value may stand above its row, as in a group's heading.
      return value.length() > 5
              && isShown(before, value)
              && isShown(now, value)
              && !before.rows().stream().limit(50).allMatch(row -> row.get(field).equals(old(pair)))
          ? Change.DISPLACED
          : Change.EDITED;
    }
    if (still.isEmpty() && now.showsRest(pair.now(), value, current(pair).plain())) {
      return comparison.hasNewMarkup() ? Change.MOVED : Change.DISPLACED;
    }
    if (still.isEmpty() || (value.length() <= 3 && !isRead.get())) {
      return Change.EDITED;
    }
    Set<Home> oldHomes = before.homes(pair.before(), was);
    Set<Home> stillHomes = now.homes(pair.now(), still);
    List<Place> replacement = now.placesOf(pair.now(), field);
    Set<Home> replacedAt = Sets.intersection(now.homes(pair.now(), replacement), oldHomes);
    if (old(pair) instanceof Value.Items || replacedAt.isEmpty()) {
      boolean lingers = oldHomes.containsAll(stillHomes) && stillHomes.size() < oldHomes.size();
      return lingers ? Change.EDITED : Change.MISSED;
    }
    if (replacement.stream().anyMatch(place -> isMisread(place, still, value))) {
      return Change.MISSED;
    }
    boolean grown =
        still.stream()
            .anyMatch(
                place -> replacement.stream().anyMatch(other -> other.slot().equals(place.slot())));
    boolean shifted =
        !oldHomes.containsAll(stillHomes)
            && (Form.of(value) == Form.TEXT
                || wasBeside(pair)
                || !comparison.before().rowHomes(pair.before()).containsAll(stillHomes));
    if (shifted && !grown && value.length() > 3 && isWholeElsewhere(pair, still, oldHomes)) {
      return Change.MOVED;
    }
    return grown || shifted ? Change.DISPLACED : Change.EDITED;
  }

  private boolean isWholeElsewhere(Pair pair, List<Place> still, Set<Home> oldHomes) {
    return (wasBeside(pair) || comparison.hasNewMarkup())
        && still.stream()
            .filter(place -> place.whole() && !Slots.isFormer(place.slot()))
            .anyMatch(place -> !oldHomes.contains(now.home(pair.now(), place.slot())));
  }

  /**
   * The page says what it said, and the parser takes more of it, less of it, or another meaning.
   */
  private boolean isMisread(Place read, List<Place> still, String value) {
    for (Place place : still) {
      boolean sameWords =
          place.slot().equals(read.slot())
              && place.start() <= read.start()
              && read.end() <= place.end()
              && (place.spelling() != Place.Spelling.FOLDED
                  || !read.whole()
                  || read.element().childrenSize() > 0);
      boolean swallowed =
          read.inText()
              && place.inText()
              && place.whole()
              && !place.slot().equals(read.slot())
              && read.written().contains(value)
              && now.page().contains(read.element(), place.element());
      if (sameWords || swallowed) {
        return true;
      }
    }
    return false;
  }

  /** Whether the parser's value is nowhere in the row, as when it runs two prices together. */
  private boolean isUnread(Pair pair) {
    return now.placesOf(pair.now(), field).isEmpty();
  }

  /** Whether the new value was in the row before, so that two slots have traded places. */
  private boolean wasBeside(Pair pair) {
    return !before.places(pair.before(), current(pair).plain()).isEmpty();
  }

  private static boolean isShown(Survey survey, String value) {
    return survey.page().find(value).stream().anyMatch(place -> place.inText());
  }

  private Value old(Pair pair) {
    return before.rows().get(pair.before()).get(field);
  }

  private Value current(Pair pair) {
    return now.rows().get(pair.now()).get(field);
  }
}
