package dev.patchwright.engine.proof.known;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Inlays;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Columns;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Habits;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;

/**
 * Looks for a column that fits a field in the known records as well as the parser's reading does,
 * and says something else in another record. The evidence can't tell which of them is right.
 */
final class Rivals {
  private static final int MOST_WITNESSES = 40;
  private static final Set<String> TYPOGRAPHY =
      Set.of(
          "a", "b", "i", "em", "strong", "u", "sup", "sub", "br", "wbr", "abbr", "font", "mark",
          "p");

  /**
   * A way to a slot, and the slots to which it leads in the records that show where the field is.
   */
  private record Column(Function<Columns, List<Slot>> read, List<Slot> witnessed) {}

  private final Trial trial;
  private final Sources sources;
  private final String field;
  private final List<Integer> witnesses;
  private final IntPredicate known;
  private final Supplier<ValueKind> knownKind;

  /**
   * @param known whether a record has its known value in this field
   */
  Rivals(Trial trial, String field, List<Integer> witnesses, IntPredicate known) {
    this.trial = trial;
    this.field = field;
    this.known = known;
    sources = trial.sources();
    knownKind =
        Suppliers.memoize(() ->
            ValueKind.of(trial.evidence().rows().stream().limit(MOST_WITNESSES).toList(), field));
    this.witnesses =
        witnesses.stream()
            .filter(record -> sources.of(record, field).way() == Sources.Way.OWN)
            .toList();
  }

  void check() {
    Oddities oddities = new Oddities(trial, field, known);
    oddities.checkLineBreaks();
    if (witnesses.isEmpty()) {
      return;
    }
    new CutValues(trial, field).check(witnesses, known);
    oddities.check();
    oddities.checkMarkedWords();
    new Conventions(trial, field).check(witnesses, known);
    new Units(trial, field).check(witnesses, known);
    if (trial.value(witnesses.getFirst(), field) instanceof Value.Items) {
      checkItems();
      return;
    }
    List<List<Column>> rivals =
        List.copyOf(
            columns().stream()
                .collect(groupingBy(Column::witnessed, LinkedHashMap::new, toList()))
                .values());
    Map<List<Column>, Optional<Dissent>> dissents = new LinkedHashMap<>();
    rivals.forEach(rival -> dissents.put(rival, dissent(rival)));
    List<Slot> followed =
        rivals.stream()
            .filter(rival -> requireNonNull(dissents.get(rival)).isEmpty())
            .map(rival -> rival.getFirst().witnessed().getFirst())
            .toList();
    dissents.values().stream()
        .flatMap(Optional::stream)
        .filter(dissent -> !outranked(dissent, followed))
        .findFirst()
        .ifPresent(dissent -> report(dissent.record(), dissent.slot().text()));
    checkBadges();
  }

  private record Dissent(int record, Slot slot) {}

  private List<Column> columns() {
    int first = witnesses.getFirst();
    List<Column> columns = new ArrayList<>();
    for (Place place : sources.of(first, field).places()) {
      Columns.Address address = sources.columns(first).address(place.slot()).orElse(null);
      if (address != null && fills(place) && !Slots.isStyling(place.slot())) {
        fit(each -> sources.columns(first).counterpart(place.slot(), each)).ifPresent(columns::add);
        fit(each -> each.byPosition(address.byPosition())).ifPresent(columns::add);
      }
    }
    return columns;
  }

  private Optional<Column> fit(Function<Columns, List<Slot>> read) {
    List<Slot> witnessed = new ArrayList<>();
    for (int record : witnesses) {
      List<Slot> slots = read.apply(sources.columns(record));
      if (slots.size() != 1 || !agrees(slots.getFirst(), record)) {
        return Optional.empty();
      }
      witnessed.add(slots.getFirst());
    }
    return Optional.of(
        new Column(read, witnessed.subList(0, Math.min(MOST_WITNESSES, witnessed.size()))));
  }

  /** Where a slot is known both by its classes and by its position, the classes speak for it. */
  private Optional<Dissent> dissent(List<Column> ways) {
    List<Dissent> found = new ArrayList<>();
    for (int record = 0; record < trial.rows().size(); record++) {
      if (!sources.hasOwnRow(record)) {
        continue;
      }
      Columns columns = sources.columns(record);
      Slot slot =
          ways.stream()
              .limit(1)
              .map(way -> way.read().apply(columns))
              .filter(slots -> slots.size() == 1)
              .map(List::getFirst)
              .findFirst()
              .orElse(null);
      if (slot != null && !agrees(slot, record) && plausible(slot, record)) {
        if (known.test(record)) {
          return Optional.empty();
        }
        found.add(new Dissent(record, slot));
      }
    }
    return found.stream().findFirst();
  }

  private boolean agrees(Slot slot, int record) {
    return sources.of(record, field).places().stream()
        .anyMatch(place -> place.slot().equals(slot) && fills(place));
  }

  /** Whether the value is all that its slot says, but for a currency sign or a weekday. */
  private boolean fills(Place place) {
    return place.whole() || (sources.kind(field).respelt() && place.hasAllDigits());
  }

  private boolean plausible(Slot slot, int record) {
    Value given = trial.value(record, field);
    boolean struck = Slots.isStruck(slot);
    boolean fits = knownKind.get().fits(slot, trial.page().page().fetchedAt());
    if (struck || !fits || Texts.words(slot.text()).isEmpty()) {
      return false;
    }
    List<Place> read = sources.of(record, field).places();
    // The parser takes a part of the same slot: an inner element, the slot's own text, or what it
    // cut out before.
    boolean inner =
        slot instanceof Slot.Text
            && read.stream()
                .anyMatch(place ->
                    place.inText()
                        && fills(place)
                        && trial.page().contains(slot.element(), place.element()));
    boolean cut =
        read.stream().anyMatch(place -> place.slot().equals(slot))
            && (sources.kind(field).respelt() || trial.habits().ever(field, Habits.Liberty.CUT));
    boolean shortened =
        (slot.text().endsWith("…") || slot.text().endsWith("..."))
            && given.plain().length() >= slot.text().length();
    return !inner && !cut && !shortened;
  }

  /** A column that has the field's old name wins over one that has not. */
  private boolean outranked(Dissent dissent, List<Slot> followed) {
    FieldNames labels = new FieldNames(trial, field);
    return followed.stream().anyMatch(labels::name) && !labels.name(dissent.slot());
  }

  private void report(int record, String other) {
    trial.doubt(
        Name.KNOWN_RECORDS,
        field,
        "Two readings of %s fit all the known records, and differ in %s: the parser gives %s, the other %s. Confirm that row to settle it."
            .formatted(
                field,
                trial.name(record),
                trial.quote(trial.value(record, field)),
                trial.quote(other)));
  }

  /** Text that takes in a kind of element that no known value has may have taken in a badge. */
  private void checkBadges() {
    Set<String> seen =
        witnesses.stream()
            .flatMap(record -> innerElements(record).stream())
            .map(Element::normalName)
            .collect(toSet());
    for (int record = 0; record < trial.rows().size(); record++) {
      for (Element inner : known.test(record) ? List.<Element>of() : innerElements(record)) {
        if (!seen.contains(inner.normalName())
            && (!TYPOGRAPHY.contains(inner.normalName()) || Inlays.hasBadgeClass(inner))) {

          trial.doubtValue(
              Name.KNOWN_RECORDS,
              record,
              field,
              "which takes in %s from a kind of element that no known value has"
                  .formatted(trial.quote(trial.page().text(inner))));
          return;
        }
      }
    }
  }

  private List<Element> innerElements(int record) {
    List<Place> places = sources.of(record, field).places();
    if (places.isEmpty()
        || !places.stream().allMatch(place -> place.slot() instanceof Slot.Text && place.whole())) {
      return List.of();
    }
    return places.getFirst().element().children().stream()
        .filter(child -> trial.page().textLength(child) > 0)
        .toList();
  }

  /** Where the known lists are just what stands in some kind of slot, so must the others be. */
  private void checkItems() {
    int first = witnesses.getFirst();
    List<String> addresses =
        sources.of(first, field).places().stream()
            .filter(Place::whole)
            .flatMap(place -> sources.columns(first).address(place.slot()).stream())
            .map(Columns.Address::byClasses)
            .distinct()
            .toList();
    for (String address : addresses) {
      List<Integer> others =
          trial
              .sources()
              .records()
              .filter(record -> sources.region(record).isPresent() && !listsJust(record, address))
              .boxed()
              .toList();
      if (!others.isEmpty() && others.stream().noneMatch(known::test)) {
        report(
            others.getFirst(),
            sources.columns(others.getFirst()).byClasses(address).stream()
                .map(Slot::text)
                .collect(joining("; ")));
      }
    }
  }

  private boolean listsJust(int record, String address) {
    List<Slot> slots = sources.columns(record).byClasses(address);
    return slots.size() == trial.value(record, field).plainItems().size()
        && slots.stream().allMatch(slot -> agrees(slot, record));
  }
}
