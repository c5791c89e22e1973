package dev.patchwright.engine.induce.single.search;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.single.route.LabelRoutes;
import dev.patchwright.engine.induce.single.route.Marks;
import dev.patchwright.engine.induce.single.route.Routes;
import dev.patchwright.engine.induce.single.subject.Meaning;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What the searches for one field on one page share. */
public record Search(
    Subject subject, Meaning meaning, LabelRoutes labels, Marks marks, Routes routes) {
  /** Menus, footers and teasers repeat a value by chance. */
  private static final double ASIDE = 2.5;

  /** No reading of the markup costs less. */
  static final double MARKUP_FLOOR = -1.6;

  static final double CLOSE = 0.5;

  /**
   * A search for one field.
   *
   * @param record what is known of the page's subject, which no selector may rely on
   */
  public static Search of(Subject subject, Meaning meaning, Row record) {
    LabelRoutes labels =
        new LabelRoutes(
            subject,
            meaning,
            Stream.concat(
                    record.items(),
                    subject.tagged("h1").stream().limit(1).map(subject.index()::text))
                .toList());
    Marks marks = new Marks(subject, meaning, labels);
    return new Search(subject, meaning, labels, marks, new Routes(subject, marks));
  }

  /** The best readings that give exactly this value, best first. */
  public List<Option> exact(Value wanted) {
    return exact(wanted, CLOSE);
  }

  /** Those that cost more than the best by over the margin may be left out. */
  public List<Option> exact(Value wanted, double margin) {
    List<Option> options =
        switch (wanted) {
          case Value.Items _ -> ItemsSearch.exact(this, wanted.plainItems(), margin);
          case Value.Bool(boolean truth) -> PageFlags.options(this, truth);
          default -> new ValueSearch(this, wanted, margin).options();
        };
    return options.stream().sorted(Option.BEST_FIRST).toList();
  }

  /** Whether the reading, run in full, gives what the search worked out for it. */
  public boolean holds(Option option) {
    return option.reading().items(subject.scope()).stream()
        .map(Texts::collapse)
        .toList()
        .equals(option.items());
  }

  double riskOf(Element element) {
    return subject.isAside(element) ? ASIDE : 0;
  }

  /** Where the markup has the value, the likeliest places first. */
  List<Place> places(String wanted, int most) {
    return subject.index().find(wanted).stream()
        .filter(place -> !(place.slot() instanceof Slot.JsonLeaf) && !isInNamedSlot(place))
        .filter(place -> !Slots.isStyling(place.slot()) || wanted.contains("/"))
        .sorted(comparingDouble(this::doubtOf))
        .limit(most)
        .toList();
  }

  List<Spot> spots(Place place, String wanted) {
    return place.slot() instanceof Slot.Attribute attribute
        ? Spot.inAttribute(place.element(), attribute.name(), wanted, subject).stream().toList()
        : Spot.inText(place.element(), wanted, subject);
  }

  private static boolean isInNamedSlot(Place place) {
    return place.element().nameIs("meta") && !place.element().hasAttr("itemprop");
  }

  /** About the least that a reading from there adds to {@link #MARKUP_FLOOR}. */
  double doubtOf(Place place) {
    int surplus = place.slot().text().length() - (place.end() - place.start());
    boolean named = place.element().hasAttr("itemprop") || place.element().nameIs("time");
    return riskOf(place.element())
        + 0.5 * Math.log1p(surplus)
        + (place.inText() || named ? 0 : 1.5);
  }
}
