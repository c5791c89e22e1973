package dev.patchwright.engine.induce.single;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;

/** What the searches for one field on one page share. */
final class Search {
  /** Menus, footers and teasers repeat a value by chance. */
  private static final double ASIDE = 2.5;

  private static final int MOST_PLACES = 24;

  final Subject subject;
  final Meaning meaning;
  final Labels labels;
  final Marks marks;
  final Routes routes;

  /**
   * @param record what is known of the page's subject, which no selector may rely on
   */
  Search(Subject subject, Meaning meaning, Row record) {
    this.subject = subject;
    this.meaning = meaning;
    this.labels =
        new Labels(
            subject,
            meaning,
            record.fields().values().stream()
                .flatMap(value -> value.plainItems().stream())
                .toList());
    this.marks = new Marks(subject, meaning, labels);
    this.routes = new Routes(subject, marks);
  }

  /** The readings that give exactly this value, best first. */
  List<Option> exact(Value wanted) {
    List<Option> options =
        wanted instanceof Value.Items
            ? ListSearch.exact(this, wanted.plainItems())
            : new ValueSearch(this, wanted).options();
    return options.stream().sorted(Option.BEST_FIRST).toList();
  }

  /** Whether the reading, run in full, gives what the search worked out for it. */
  boolean holds(Option option) {
    return option.reading().items(subject.scope()).stream()
        .map(Texts::collapse)
        .toList()
        .equals(option.items());
  }

  double riskOf(Element element) {
    return subject.isAside(element) ? ASIDE : 0;
  }

  /** Where the markup has the value, the likeliest places first. */
  List<Spot> spots(String wanted, int most) {
    Set<Spot> spots = new LinkedHashSet<>();
    subject.index().find(wanted).stream()
        .filter(place -> !(place.slot() instanceof Slot.JsonLeaf) && !isInNamedSlot(place))
        .filter(place -> !Slots.isStyling(place.slot()) || wanted.contains("/"))
        .sorted(comparingDouble(this::doubtOf))
        .limit(Math.min(most, MOST_PLACES))
        .forEach(
            place -> {
              if (place.slot() instanceof Slot.Attribute attribute) {
                Spot.inAttribute(place.element(), attribute.name(), wanted, subject)
                    .ifPresent(spots::add);
              } else {
                spots.addAll(Spot.inText(place.element(), wanted, subject));
              }
            });
    return List.copyOf(spots);
  }

  private static boolean isInNamedSlot(Place place) {
    return place.element().nameIs("meta") && !place.element().hasAttr("itemprop");
  }

  private double doubtOf(Place place) {
    int surplus = place.slot().text().length() - (place.end() - place.start());
    boolean named = place.element().hasAttr("itemprop") || place.element().nameIs("time");
    return riskOf(place.element()) + Math.log1p(surplus) + (place.inText() || named ? 0 : 1.5);
  }
}
