package dev.patchwright.engine.induce.single.recovery;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.single.search.ItemsSearch;
import dev.patchwright.engine.induce.single.search.ListOverlap;
import dev.patchwright.engine.induce.single.search.Search;
import dev.patchwright.engine.induce.single.subject.Meaning;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out one field on the page that broke: first its value there, and then how to read it. */
public final class Recovery {
  /** What each kind of evidence adds to a hunch's doubt. The known value itself adds nothing. */
  private static final double EDITED = 1;

  private static final double SAME_SLOT = 2.2;
  private static final double NAME_ONLY = 5;

  /** For a slot that said something else than the field even before the break. */
  private static final double DIFFERED = 2.5;

  /** The doubt of what the live parser still gives, where that is of the right kind. */
  private static final double STILL_READ = 1.5;

  /** The most that a text gains by being whole, and what one loses by having to be cut out. */
  private static final double INTACT = 6;

  /** Nothing else is looked for once the known text is found with so little doubt. */
  private static final double CERTAIN = 1;

  private static final double GROWN = 3;
  private static final int LONGEST_HEADLINE = 100;

  /** What did not break is not mended: a value that the live parser agrees with comes first. */
  private static final double UNBROKEN = 1.5;

  private static final String LIVE = "live parser";
  private static final double WITNESS = 0.35;
  private static final int NEAR_TEXTS = 3;
  private static final int SHORTEST_EDITABLE = 12;

  private final Search search;
  private final Value former;
  private final FormerValue formerValue;
  private final Precedent precedent;
  private final Map<List<String>, List<Option>> readings = new HashMap<>();

  Recovery(Subject subject, String field, Row known, Value former, Precedent precedent) {
    this.search = Search.of(subject, new Meaning(field, precedent.bySlot().keySet()), known);
    this.former = former;
    this.formerValue = new FormerValue(former, subject.page());
    this.precedent = precedent;
  }

  /** The readings of a value, best first. */
  public List<Option> readings(List<String> items) {
    return readings.computeIfAbsent(items, _ -> search.exact(value(items)));
  }

  public Search search() {
    return search;
  }

  public Value value(List<String> items) {
    return items.equals(former.plainItems()) ? former : formerValue.value(items);
  }

  /**
   * The values that there is evidence for, likeliest first.
   *
   * @param sameThing whether the page is still about what the former value was said of
   * @param guessing whether a name that suits the field is evidence enough
   */
  List<Hunch> hunches(Value live, boolean sameThing, boolean guessing) {
    List<String> known = former.plainItems();
    if (sameThing && live.plainItems().equals(known)) {
      return List.of(new Hunch(known, "", 0));
    }
    List<Hunch> hunches = new ArrayList<>();
    if (sameThing) {
      readings(known).forEach(option -> hunches.add(Hunch.of(option).plus(survival(option))));
      if (formerValue.isText() && readings(known).stream().anyMatch(this::isCertain)) {
        return merged(hunches);
      }
      edits().forEach(hunch -> hunches.add(hunch.plus(EDITED)));
    }
    hunches.addAll(guesses(guessing));
    stillRead(live.plainItems())
        .map(hunch -> hunch.plus(sameThing ? NAME_ONLY : 0))
        .ifPresent(hunches::add);
    return merged(
        hunches.stream()
            .map(hunch ->
                hunch.items().equals(known) || !precedent.refutes(hunch.slot())
                    ? hunch
                    : hunch.plus(DIFFERED))
            .toList());
  }

  private List<Hunch> guesses(boolean guessing) {
    if (!guessing && precedent.bySlot().isEmpty()) {
      return List.of();
    }
    return Guesses.of(search, formerValue, precedent).stream()
        .filter(guess -> guessing || precedent.held(guess.slot()))
        .map(guess -> guess.plus(precedent.held(guess.slot()) ? SAME_SLOT : NAME_ONLY))
        .toList();
  }

  /** A broken parser may give 0 or "undefined"; what it really reads is on the page. */
  private Optional<Hunch> stillRead(List<String> read) {
    boolean real =
        !read.isEmpty()
            && !read.equals(List.of("0"))
            && formerValue.respell(read).equals(read)
            && !readings(read).isEmpty();
    return real
        ? Optional.of(new Hunch(read, LIVE, STILL_READ + formerValue.misfit(read)))
        : Optional.empty();
  }

  /** Whether the former value, or an edit of it, stands where such a value belongs. */
  boolean survives(double mostDoubt) {
    return readings(former.plainItems()).stream()
            .anyMatch(option -> option.cost() + survival(option) <= mostDoubt)
        || edits().stream().anyMatch(hunch -> hunch.doubt() <= mostDoubt);
  }

  /** A text that has to be cut out may have grown, unless the page also shows it by itself. */
  private boolean isCertain(Option option) {
    Subject subject = search.subject();
    return option.cost() + survival(option) <= CERTAIN
        && (!option.trimmed()
            || subject.index().find(option.text()).stream()
                .anyMatch(
                    place -> place.whole() && place.inText() && !subject.isAside(place.element())));
  }

  /** A long text is not on a page by chance, so where it stands matters less the longer it is. */
  private double survival(Option option) {
    int length = option.text().length();
    if (option.trimmed()) {
      return formerValue.isAddress() || formerValue.isList() || length > LONGEST_HEADLINE
          ? GROWN
          : 0;
    }
    return formerValue.isAddress() ? 0 : -Math.min(INTACT, length / 15.0);
  }

  private List<Hunch> edits() {
    if (formerValue.isList()) {
      return ItemsSearch.near(search, former.plainItems()).stream().map(Hunch::of).toList();
    }
    String known = former.plain();
    if (!formerValue.isText() || known.length() < SHORTEST_EDITABLE) {
      return List.of();
    }
    ListOverlap likeness = new ListOverlap(List.of(known));
    return search.subject().index().findNear(known).stream()
        .map(place ->
            Texts.hasMarkup(place.written())
                ? Texts.withoutMarkup(place.written())
                : place.written())
        .filter(text -> !text.equals(known) && likeness.to(List.of(text)) >= ListOverlap.ALIKE)
        .distinct()
        .limit(NEAR_TEXTS)
        .map(List::of)
        .flatMap(items ->
            readings(items).stream()
                .map(option -> Hunch.of(option).plus(ListOverlap.doubt(likeness.to(items)))))
        .toList();
  }

  /** One hunch for each value; every further slot that states it is a witness. */
  private static List<Hunch> merged(List<Hunch> hunches) {
    return hunches.stream()
        .collect(groupingBy(Hunch::items, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(same -> {
          long witnesses = same.stream().map(Hunch::slot).distinct().count() - 1;
          boolean unbroken =
              witnesses > 0 && same.stream().anyMatch(hunch -> hunch.slot().equals(LIVE));
          return Collections.min(same, Hunch.BEST_FIRST)
              .plus(-WITNESS * Math.min(witnesses, 3) - (unbroken ? UNBROKEN : 0));
        })
        .sorted(Hunch.BEST_FIRST)
        .toList();
  }
}
