package dev.patchwright.engine.proof.known;

import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Whether a list's field still stands under the name that it had on the old page. */
final class FieldNames {
  private static final int SAMPLE = 12;

  private final Trial trial;
  private final String field;
  private final Supplier<Set<String>> old;
  private final Supplier<Set<String>> now;
  private final Supplier<Boolean> kept;

  FieldNames(Trial trial, String field) {
    this.trial = trial;
    this.field = field;
    old = Suppliers.memoize(() -> trial.habits().before().map(this::namesIn).orElse(Set.of()));
    now = Suppliers.memoize(() -> namesIn(trial.sources()));
    kept =
        Suppliers.memoize(() -> !Collections.disjoint(old.get(), now.get()) && !pointElsewhere());
  }

  boolean kept() {
    return kept.get();
  }

  /** Whether the field had a name that this slot has now. */
  boolean name(Slot slot) {
    return !Collections.disjoint(old.get(), trial.sources().names().all(slot));
  }

  boolean pointElsewhere() {
    Sources sources = trial.sources();
    List<String> offered =
        sources.regions().stream()
            .limit(3)
            .flatMap(region -> sources.columns(region).slots().stream())
            .flatMap(slot -> sources.names().meanings(slot).stream())
            .filter(old.get()::contains)
            .toList();
    return !offered.isEmpty() && Collections.disjoint(offered, now.get());
  }

  /** The names that the field's place has in most records, and no other field's has. */
  private Set<String> namesIn(Sources sources) {
    Set<String> names = commonNames(sources, field);
    trial.fields().stream()
        .filter(other -> !other.equals(field))
        .forEach(other -> names.removeAll(commonNames(sources, other)));
    return names;
  }

  private static Set<String> commonNames(Sources sources, String field) {
    List<List<Place>> sample =
        sources
            .records()
            .mapToObj(record -> sources.of(record, field).places())
            .filter(places -> !places.isEmpty())
            .limit(SAMPLE)
            .toList();
    Multiset<String> votes = HashMultiset.create();
    sample.forEach(places ->
        places.stream()
            .flatMap(place -> sources.names().all(place.slot()).stream())
            .distinct()
            .forEach(votes::add));
    return votes.elementSet().stream()
        .filter(name -> 4 * votes.count(name) > 3 * sample.size())
        .collect(toCollection(HashSet::new));
  }
}
