package dev.patchwright.engine.induce.single.search;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Lists;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.reading.Distinct;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.single.route.Route;
import dev.patchwright.engine.induce.single.subject.NamedSlot;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the readings that give a list, such as a recipe's steps, or one much like it. */
public final class ItemsSearch {
  private static final int PLACES_EACH = 5;
  private static final int MOST_SUPERSETS = 12;

  /** Elements that are read in the same way. Many routes lead to each such set. */
  private record Family(List<Element> elements, Take take, Chain chain) {}

  private record Way(Route route, Take take, Chain chain) {}

  private final Search search;
  private final Subject subject;
  private final List<String> wanted;
  private final int length;
  private final FoundReadings found;
  private final Map<Family, Route> supersets = new LinkedHashMap<>();

  private ItemsSearch(Search search, List<String> wanted, double margin) {
    this.search = search;
    this.subject = search.subject();
    this.wanted = wanted;
    this.length = wanted.stream().mapToInt(String::length).sum();
    this.found = new FoundReadings(wanted, margin);
  }

  static List<Option> exact(Search search, List<String> wanted, double margin) {
    ItemsSearch list = new ItemsSearch(search, wanted, margin);
    FoundReadings found = list.found;
    Splits splits = new Splits(search, wanted);
    search.subject().slots().forEach(slot -> list.inSlot(slot, splits));
    List<Spot> spots = found.admits(Search.MARKUP_FLOOR) ? list.anchorSpots() : List.of();
    list.inMarkup(spots);
    if (found.admits(1)) {
      StateSearch.all(search, wanted).forEach(found::offer);
      splits.ofMarkup().forEach(found::offer);
    }
    if (found.admits(Exclusions.BY_CONTENT)) {
      Irregulars.byKinds(search, wanted).ifPresent(found::offer);
      list.eachFamily(
          spots,
          element -> Irregulars.byBlock(search, element).toList(),
          (family, route) -> found.offer(list.option(family, route)));
    }
    return found.options();
  }

  /** Only the readings of markup that describe all items in one way. */
  static List<Option> regular(Search search, List<String> wanted) {
    ItemsSearch list = new ItemsSearch(search, wanted, Search.CLOSE);
    list.inMarkup(list.anchorSpots());
    return list.found.options();
  }

  /** Readings of the list as it may be after some edits. Each costs more the less it has kept. */
  public static List<Option> near(Search search, List<String> former) {
    ItemsSearch list = new ItemsSearch(search, former, 0);
    List<Option> options = new ArrayList<>(StateSearch.all(search, former));
    list.subject
        .slots()
        .forEach(
            slot -> options.add(slot.option(true, Chain.NONE, slot.texts(), search.meaning())));
    List<Spot> spots = list.nearSpots();
    list.sections(spots).forEach(options::add);
    list.eachFamily(
        spots, search.routes()::to, (family, route) -> options.add(list.option(family, route)));
    ListOverlap likeness = new ListOverlap(former);
    List<Option> alike = new ArrayList<>();
    for (Option option : options) {
      int length = option.text().length();
      double kept =
          length > 3 * list.length || 3 * length < list.length ? 0 : likeness.to(option.items());
      if (kept >= ListOverlap.ALIKE && !option.items().equals(former)) {
        alike.add(option.plus(ListOverlap.doubt(kept)));
      }
    }
    return alike;
  }

  private void inSlot(NamedSlot slot, Splits splits) {
    if (search.meaning().ofSlot(slot.name()) >= 0
        && !slot.texts().getFirst().contains(wanted.getFirst())) {
      return;
    }
    if (slot.texts().size() == wanted.size()) {
      Fits.chain(slot.texts(), wanted, subject.page())
          .ifPresent(chain -> found.offer(slot.option(true, chain, wanted, search.meaning())));
    }
    splits
        .of(slot.option(false, Chain.NONE, List.of(), search.meaning()), slot.texts().getFirst())
        .forEach(found::offer);
  }

  private void inMarkup(List<Spot> spots) {
    eachFamily(spots, search.routes()::to, this::judge);
    sections(spots).forEach(found::offer);
    Exclusions exclusions = new Exclusions(search);
    supersets.entrySet().stream()
        .sorted(
            comparingDouble(
                entry -> entry.getValue().cost() + 0.7 * Math.log(entry.getKey().elements.size())))
        .limit(MOST_SUPERSETS)
        .forEach(entry -> narrow(entry.getKey(), entry.getValue(), exclusions));
  }

  private void judge(Family family, Route route) {
    Option option = option(family, route);
    List<String> items = option.items();
    if (items.equals(wanted)) {
      found.offer(
          areWritersHeadings(family, route)
              ? option(family, route.narrowed(":not([class])", family.elements, 0))
              : option);
    } else if (items.size() > wanted.size() && new HashSet<>(items).containsAll(wanted)) {
      supersets.put(family, route);
      found.offer(
          option.through(new Distinct(option.reading()), items.stream().distinct().toList(), 2));
    } else if (family.elements.size() == wanted.size()) {
      List<String> raw =
          family.elements.stream()
              .map(element -> subject.scope().take(family.take, element))
              .toList();
      Fits.chain(raw, wanted, subject.page())
          .ifPresent(
              chain -> found.offer(option(new Family(family.elements, family.take, chain), route)));
    }
  }

  /** A writer's headings have no class; those of the boxes that other articles embed do. */
  private static boolean areWritersHeadings(Family family, Route route) {
    return route.css().matches(".*h[2-4]")
        && family.elements.stream().noneMatch(heading -> heading.hasAttr("class"));
  }

  private void narrow(Family family, Route route, Exclusions exclusions) {
    if (!found.admits(route.cost() + 0.5)) {
      return;
    }
    List<Element> kept = new ArrayList<>();
    List<Element> unwanted = new ArrayList<>();
    for (Element element : family.elements) {
      List<String> text = read(List.of(element), family);
      if (kept.size() < wanted.size() && text.equals(List.of(wanted.get(kept.size())))) {
        kept.add(element);
      } else if (!text.isEmpty()) {
        unwanted.add(element);
      }
    }
    Optional<Route> narrowed =
        kept.size() == wanted.size() ? exclusions.narrow(route, kept, unwanted) : Optional.empty();
    if (narrowed.isPresent()) {
      Option option = option(new Family(kept, family.take, family.chain), narrowed.get());
      found.offer(
          narrowed.get().cost() - route.cost() >= Exclusions.BY_CONTENT
              ? option.asTrimmed()
              : option);
    }
  }

  private Stream<Option> sections(List<Spot> spots) {
    return spots.stream()
        .limit(PLACES_EACH)
        .flatMap(spot -> Sections.around(spot, search).stream());
  }

  /** The ends of a list differ most in their markup, and a long item has few namesakes. */
  private Stream<String> anchors() {
    String longest = Collections.max(wanted, comparingInt(String::length));
    return Stream.of(wanted.getFirst(), longest, wanted.getLast()).distinct();
  }

  private List<Spot> anchorSpots() {
    return anchors().flatMap(item -> spots(item).stream()).distinct().toList();
  }

  private List<Spot> spots(String item) {
    List<Place> places = search.places(item, PLACES_EACH);
    return places.stream()
        .filter(place -> search.doubtOf(place) <= search.doubtOf(places.getFirst()) + 3)
        .flatMap(place -> search.spots(place, item).stream())
        .toList();
  }

  private List<Spot> nearSpots() {
    Stream<Spot> unchanged =
        wanted.stream()
            .map(this::spots)
            .filter(same -> !same.isEmpty())
            .limit(2)
            .flatMap(List::stream)
            .filter(spot -> spot.chain().steps().isEmpty());
    Stream<Spot> reworded =
        anchors()
            .flatMap(item -> subject.index().findNear(item).stream().filter(Place::inText).limit(2))
            .flatMap(place ->
                Spot.inText(place.element(), subject.index().text(place.element()), subject)
                    .stream());
    return Stream.concat(unchanged, reworded).distinct().toList();
  }

  /** Each set of elements that a route through one of the spots reaches, by its best route. */
  private void eachFamily(
      List<Spot> spots, Function<Element, List<Route>> routes, BiConsumer<Family, Route> visitor) {
    Set<Family> seen = new HashSet<>();
    List<Way> ways =
        spots.stream()
            .flatMap(spot ->
                routes.apply(spot.element()).stream()
                    .map(route -> new Way(route, spot.take(), spot.chain())))
            .distinct()
            .sorted(comparingDouble(way -> way.route.cost()))
            .toList();
    for (Way way : ways) {
      if (!found.admits(way.route.cost())) {
        break;
      }
      Family family = new Family(way.route.matches(), way.take, way.chain);
      if (isOfLikeSize(family.elements) && seen.add(family)) {
        visitor.accept(family, way.route);
      }
    }
  }

  private boolean isOfLikeSize(List<Element> elements) {
    return !elements.isEmpty()
        && elements.size() <= 4 * wanted.size() + 20
        && elements.stream().mapToLong(subject.index()::textLength).sum() <= 6L * length + 12_000;
  }

  private Option option(Family family, Route route) {
    double risk = family.elements.stream().mapToDouble(search::riskOf).average().orElse(0);
    return route.option(family.take, family.chain, true, read(family.elements, family), risk);
  }

  private List<String> read(List<Element> elements, Family family) {
    return Fits.apply(
        family.chain,
        Lists.transform(elements, element -> subject.scope().take(family.take, element)),
        subject.page());
  }
}
