package dev.patchwright.engine.drift.thing;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.field.ChangedShape;
import dev.patchwright.engine.drift.field.StrayValues;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Home;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The signs of drift on a page about one thing, where there are no other rows to compare with. */
public final class SingleRecord {

  /** Fewer may all be the same on every page of a site. */
  private static final int FIELDS_OF_ONE_THING = 3;

  private final Comparison comparison;
  private final Survey before;
  private final Survey now;
  private final Witnesses witnesses;

  public SingleRecord(Comparison comparison) {
    this.comparison = comparison;
    before = comparison.before();
    now = comparison.now();
    witnesses = new Witnesses(comparison);
  }

  public Optional<Finding> find(String field) {
    Value old = before.rows().getFirst().get(field);
    Value current = now.rows().getFirst().get(field);
    if (old.absent() || old.plain().equals(current.plain())) {
      return Optional.empty();
    }
    if (current.absent()) {
      return emptied(field, old);
    }
    return (old instanceof Value.Items
            ? new ListItems(comparison).find(field, old, current, isSameThing())
            : missed(field, old.plain(), current.plain()))
        .or(() -> witnesses.against(field))
        .or(() -> ChangedShape.find(comparison, field))
        .or(() -> resized(field, old, current))
        .or(() -> StrayValues.runTogether(comparison, field));
  }

  private Optional<Finding> emptied(String field, Value old) {
    boolean stillThere =
        old.plain().length() > 3
            && !movedPlaces(old.plainItems().getFirst()).isEmpty()
            && isSameThing();
    boolean optional = comparison.history(field).anyMatch(generation -> generation.filled() == 0);
    boolean otherContent =
        !isSameThing()
            && !comparison.anyNovel(Markings.of(now.page()))
            && !comparison.observation().key().fields().contains(field);
    if (!stillThere && (optional || otherContent) && witnesses.testimonies(field).isEmpty()) {
      return Optional.empty();
    }
    return Findings.one(
        Finding.Kind.FIELD_EMPTIED,
        field,
        "a value",
        stillThere ? "it is empty, though the old one is still on the page" : "it is empty",
        "it used to be " + Findings.quote(old.plain()));
  }

  private Optional<Finding> missed(String field, String old, String current) {
    if (Form.meanTheSame(old, current) || before.places(0, old).isEmpty()) {
      return Optional.empty();
    }
    Set<Home> oldHomes = before.homes(0, before.places(0, old));
    List<Place> still = now.places(0, old).stream().filter(place -> !place.struck()).toList();
    Set<Home> stillHomes = now.homes(0, still);
    boolean inItsHome = !Collections.disjoint(oldHomes, now.homes(0, now.places(0, current)));
    boolean untouched =
        stillHomes.containsAll(oldHomes)
            && (!inItsHome
                || still.stream()
                    .anyMatch(place ->
                        now.places(0, current).stream()
                            .anyMatch(read -> isSameWords(place, read))));
    boolean moved =
        !inItsHome
            && old.length() > 3
            && isSameThing()
            && still.stream()
                .anyMatch(place -> place.whole() && !oldHomes.contains(now.home(0, place.slot())));
    boolean swallowed =
        still.stream()
            .anyMatch(place ->
                place.inText()
                    && place.whole()
                    && now.places(0, current).stream()
                        .anyMatch(read ->
                            read.inText()
                                && !read.slot().equals(place.slot())
                                && now.page().contains(read.element(), place.element())));
    return untouched || moved || swallowed || isDisplaced(field, old, current)
        ? Optional.of(
            missedFinding(field, "the parser gives something else", Findings.instead(current, old)))
        : Optional.empty();
  }

  /**
   * On the same thing, the parser reads its usual place, which now holds only one end of the old
   * text, or another while the old one stands next to it.
   */
  private boolean isDisplaced(String field, String old, String current) {
    if (Form.of(old) != Form.TEXT || old.length() <= 3 || !keepsAllBut(List.of(field))) {
      return false;
    }
    if (comparison.hasNewMarkup() && now.showsRest(0, old, current)) {
      return true;
    }
    Set<Home> oldHomes = before.homes(0, before.places(0, old));
    List<Place> reads = now.places(0, current).stream().filter(Place::whole).toList();
    return now.places(0, old).stream()
        .filter(place -> place.whole() && !place.struck() && !Slots.isFormer(place.slot()))
        .filter(place -> !oldHomes.contains(now.home(0, place.slot())))
        .anyMatch(place -> reads.stream().anyMatch(read -> isOusted(place, read)));
  }

  /**
   * By a new neighbour, or by trading places with a like one. A marker that moves on is neither.
   */
  private boolean isOusted(Place old, Place read) {
    if (!Region.around(old).parent().equals(Region.around(read).parent())) {
      return false;
    }
    boolean isNew =
        read.slot() instanceof Slot.JsonLeaf
            ? comparison.hasNewMarkup()
            : comparison.anyNovel(Markings.of(read.slot()));
    boolean traded =
        old.element().className().equals(read.element().className())
            && before.homes(0, before.places(0, read.written())).contains(now.home(0, old.slot()));
    return isNew || traded;
  }

  private static boolean isSameWords(Place old, Place read) {
    return old.slot().equals(read.slot()) && old.start() <= read.start() && read.end() <= old.end();
  }

  private Optional<Finding> resized(String field, Value old, Value current) {
    double ratio = (double) current.plain().length() / old.plain().length();
    boolean listed = old instanceof Value.Items == current instanceof Value.Items;
    if (listed && ((ratio > 0.2 && ratio < 5) || !comparison.hasMoved(field))) {
      return Optional.empty();
    }
    return Findings.one(
        Finding.Kind.SHAPE_CHANGED,
        field,
        "a value like " + Findings.quote(old.plain()),
        "it is of quite another size, and comes from another place",
        Findings.quote(current.plain()));
  }

  /** The value's places, unless it only lingers in some of those that it had. */
  private List<Place> movedPlaces(String value) {
    Set<Home> was = before.homes(0, before.places(0, value));
    Set<Home> is = now.homes(0, now.places(0, value));
    return was.containsAll(is) && is.size() < was.size() ? List.of() : now.places(0, value);
  }

  /** Whether the page is still about the same thing, and has not moved on to the next. */
  private boolean isSameThing() {
    List<String> key = comparison.observation().key().of(before.rows().getFirst());
    List<String> current = comparison.observation().key().of(now.rows().getFirst());
    String title = now.page().document().title();
    return Similarity.of(String.join(" ", key), String.join(" ", current)) >= 0.7
        || key.stream()
            .anyMatch(value ->
                value.length() > 3
                    && (Similarity.containment(value, title) == 1
                        || now.page().find(value).stream()
                            .anyMatch(place ->
                                place.element().nameIs("h1") || place.element().nameIs("meta"))))
        || ((current.stream().allMatch(String::isEmpty)
                || keepsAllBut(comparison.observation().key().fields()))
            && key.stream().noneMatch(value -> now.page().find(value).isEmpty()));
  }

  /** Whether most other fields are as they were. Even the key may be the one that broke. */
  private boolean keepsAllBut(List<String> fields) {
    Row rest = before.rows().getFirst().without(fields);
    List<Value> known = rest.fields().values().stream().filter(value -> !value.absent()).toList();
    long kept =
        rest.fields().entrySet().stream()
            .filter(field ->
                !field.getValue().absent()
                    && field.getValue().equals(now.rows().getFirst().get(field.getKey())))
            .count();
    return kept >= FIELDS_OF_ONE_THING && 4 * kept >= 3L * known.size();
  }

  static Finding missedFinding(String field, String found, String example) {
    return Findings.of(
        Finding.Kind.VALUE_MISSED,
        field,
        "the known value, which is still on the page",
        found,
        example);
  }
}
