package dev.patchwright.engine.drift.thing;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Home;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A page often says a thing twice, as in a heading and its JSON-LD. Places that agreed with a field
 * on the baseline page, and now say something else, speak against it.
 */
final class Witnesses {
  private static final double AGREEING = 0.6;

  private final Comparison comparison;
  private final Survey now;
  private final Supplier<ListMultimap<Home, Slot>> slotsByHome;

  Witnesses(Comparison comparison) {
    this.comparison = comparison;
    now = comparison.now();
    slotsByHome =
        Suppliers.memoize(() -> Multimaps.index(allSlots(now.page()), slot -> now.home(0, slot)));
  }

  /** What the homes of a field's old value hold now; only those that hold a single text. */
  List<String> testimonies(String field) {
    Survey before = comparison.before();
    // An amount in cents would seem to say a hundred times the value.
    List<Place> witnesses =
        before.placesOf(0, field).stream()
            .filter(place -> place.whole() && place.spelling() != Place.Spelling.CENTS)
            .toList();
    return before.homes(0, witnesses).stream()
        .map(home -> slotsAt(home).map(Slot::text).distinct().toList())
        .filter(texts -> texts.size() == 1)
        .map(List::getFirst)
        .toList();
  }

  /** Where the home is gone, its class may live on under another tag. */
  private Stream<Slot> slotsAt(Home home) {
    ListMultimap<Home, Slot> slots = slotsByHome.get();
    String name = home.name();
    return slots.containsKey(home) || !home.hasOwnClass()
        ? slots.get(home).stream()
        : slots.keySet().stream()
            .filter(other -> other.hasOwnClass() && other.name().equals(name))
            .flatMap(other -> slots.get(other).stream());
  }

  Optional<Finding> against(String field) {
    Value value = now.rows().getFirst().get(field);
    if (value instanceof Value.Items || value.absent()) {
      return Optional.empty();
    }
    List<String> testimonies = testimonies(field);
    List<String> against =
        testimonies.stream().filter(text -> !agree(text, value.plain())).toList();
    Optional<String> agreed =
        against.stream()
            .filter(text -> against.stream().filter(other -> agree(text, other)).count() >= 2)
            .findFirst();
    // The parser's own place is among the witnesses, and of course agrees with it.
    boolean outvoted = agreed.isPresent() && testimonies.size() - against.size() <= 1;
    boolean alone =
        !against.isEmpty() && against.size() == testimonies.size() && comparison.hasMoved(field);
    if (!outvoted && !alone) {
      return Optional.empty();
    }
    return Findings.one(
        Finding.Kind.WITNESSES_DISAGREE,
        field,
        "the value that the page gives in other places too",
        "%s used to agree with it now %s otherwise"
            .formatted(
                against.size() == 1 ? "a place that" : against.size() + " places that",
                against.size() == 1 ? "says" : "say"),
        Findings.instead(value.plain(), agreed.orElseGet(against::getFirst)));
  }

  /** Whether a witness says much the same as a value. */
  private boolean agree(String a, String b) {
    Instant fetchedAt = now.page().page().fetchedAt();
    return switch (Form.of(b)) {
      case LINK -> fileOf(a).equals(fileOf(b));
      case DATE ->
          Dates.mentions(a, fetchedAt).stream()
              .anyMatch(one ->
                  Dates.readings(b, fetchedAt).stream()
                      .anyMatch(other -> !Collections.disjoint(one.days(), other.days())));
      case NUMBER ->
          Numbers.mentions(a).stream()
              .anyMatch(one ->
                  Numbers.readings(b).stream()
                      .anyMatch(other ->
                          one.number().subtract(other).abs().doubleValue()
                              <= 0.02 * other.abs().doubleValue()));
      case TEXT, DEBRIS ->
          Similarity.of(Texts.withoutMarkup(a), b) >= AGREEING
              || (b.length() > 12 && Similarity.containment(b, a) == 1);
    };
  }

  /** One picture goes by many addresses, with sizes in the folder or the query. */
  private static String fileOf(String link) {
    String path = Splitter.on('?').split(link).iterator().next();
    return Splitter.on('/').omitEmptyStrings().splitToStream(path).reduce("", (_, last) -> last);
  }

  private static List<Slot> allSlots(IndexedPage page) {
    Stream<Slot> texts =
        page.elements().stream()
            .filter(element -> page.textLength(element) > 0 && page.textLength(element) <= 2000)
            .map(element -> new Slot.Text(element, page.text(element)));
    return Stream.concat(texts, page.strings().stream().filter(slot -> !Slots.isStyling(slot)))
        .toList();
  }
}
