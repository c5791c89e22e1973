package dev.patchwright.engine.induce.single;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.patchwright.core.records.Value;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Split;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the readings that give a list, such as a recipe's steps, or one much like it. */
final class ListSearch {
  private static final List<String> SEPARATORS =
      List.of("\n", ",", ";", "|", "·", "•", " / ", " > ", " and ", " & ");
  private static final int PLACES_EACH = 5;
  private static final int MOST_SUPERSETS = 12;

  /** Elements that are read in the same way. Many routes lead to each such set. */
  private record Family(List<Element> elements, Take take, Chain chain) {}

  private final Search search;
  private final Subject subject;
  private final List<String> wanted;
  private final Set<String> members;
  private final int length;
  private final double margin;
  private final List<Option> found = new ArrayList<>();

  private ListSearch(Search search, List<String> wanted, double margin) {
    this.margin = margin;
    this.search = search;
    this.subject = search.subject;
    this.wanted = wanted;
    this.members = new HashSet<>(wanted);
    this.length = wanted.stream().mapToInt(String::length).sum();
  }

  static List<Option> exact(Search search, List<String> wanted, double margin) {
    ListSearch list = new ListSearch(search, wanted, margin);
    list.inSlots();
    if (list.bound() > Search.MARKUP_FLOOR) {
      list.inMarkup();
    }
    if (list.bound() > 1) {
      list.found.addAll(
          StateSearch.all(search, wanted).stream()
              .filter(option -> option.items().equals(wanted))
              .toList());
      list.inOneText();
    }
    return list.found;
  }

  /** Readings of the list as it may be after some edits. Each costs more the less it has kept. */
  static List<Option> near(Search search, List<String> former) {
    ListSearch list = new ListSearch(search, former, 0);
    List<Option> options = new ArrayList<>(StateSearch.all(search, former));
    list.subject
        .slots()
        .forEach(slot -> options.add(slot.option(true, Chain.NONE, slot.texts(), search.meaning)));
    List<Spot> spots = list.nearSpots();
    list.sections(spots).forEach(options::add);
    list.eachFamily(spots, (family, route) -> options.add(list.option(family, route)));
    Likeness likeness = new Likeness(former);
    List<Option> alike = new ArrayList<>();
    for (Option option : options) {
      int length = option.text().length();
      double kept =
          length > 3 * list.length || 3 * length < list.length ? 0 : likeness.to(option.items());
      if (kept >= Likeness.ALIKE && !option.items().equals(former)) {
        alike.add(option.plus(Likeness.doubt(kept)));
      }
    }
    return alike;
  }

  /** A reading that costs more is not worth working out. */
  private double bound() {
    return found.stream().mapToDouble(Option::cost).min().orElse(Double.MAX_VALUE) + margin;
  }

  private List<Spot> spots(String item) {
    List<Place> places = search.places(item, PLACES_EACH);
    return places.stream()
        .filter(place -> search.doubtOf(place) <= search.doubtOf(places.getFirst()) + 2)
        .flatMap(place -> search.spots(place, item).stream())
        .toList();
  }

  private void inSlots() {
    for (NamedSlot slot : subject.slots()) {
      boolean promising =
          search.meaning.ofSlot(slot.name()) < 0
              || slot.texts().getFirst().contains(wanted.getFirst());
      if (promising && slot.texts().size() == wanted.size()) {
        Fits.chain(slot.texts(), wanted, subject.page())
            .ifPresent(chain -> found.add(slot.option(true, chain, wanted, search.meaning)));
      }
      if (promising) {
        Option whole = slot.option(false, Chain.NONE, List.of(), search.meaning);
        split(whole, slot.texts().getFirst());
        fragments(whole, slot.texts().getFirst());
      }
    }
  }

  private void fragments(Option whole, String text) {
    Fragments.TAGS.stream()
        .filter(tag -> text.contains("<" + tag))
        .map(tag -> new Fragments(whole.reading(), tag))
        .map(items -> whole.through(items, Reading.of(items).items(subject.scope()), 0.2))
        .filter(option -> option.items().equals(wanted))
        .forEach(found::add);
  }

  private void split(Option whole, String text) {
    for (String separator : SEPARATORS) {
      // Tags are separated by commas even on a page that has only one.
      boolean telling =
          wanted.size() > 1 || (separator.equals(",") && whole.slot().endsWith("keywords"));
      if (telling
          && Fits.apply(Chain.NONE, Splitter.on(separator).splitToList(text), subject.page())
              .equals(wanted)) {
        found.add(
            whole.through(
                new Split(whole.reading(), separator), wanted, wanted.size() > 1 ? 0.2 : -0.1));
        return;
      }
    }
  }

  /** Items that share an element, with commas or line breaks between them. */
  private void inOneText() {
    if (wanted.size() == 1) {
      return;
    }
    Set<Element> holders = new LinkedHashSet<>();
    subject.index().find(wanted.getFirst()).stream()
        .filter(Place::inText)
        .limit(PLACES_EACH)
        .map(place -> place.whole() ? Html.parent(place.element()) : place.element())
        .filter(holder -> holder != null && subject.index().textLength(holder) <= 3 * length + 160)
        .forEach(holders::add);
    for (Element holder : holders) {
      String lines = subject.take(Take.LINES, holder);
      eachLine(holder, lines);
      int start = lines.indexOf(wanted.getFirst());
      int end = lines.lastIndexOf(wanted.getLast()) + wanted.getLast().length();
      if (start >= 0 && start < end && end <= lines.length()) {
        String text = lines.substring(start, end);
        Take take = text.contains("\n") ? Take.LINES : Take.TEXT;
        Fits.chain(
                List.of(subject.take(take, holder)), List.of(Texts.collapse(text)), subject.page())
            .flatMap(
                chain ->
                    new ValueSearch(search, Value.of(text), margin)
                        .at(new Spot(holder, take, chain)))
            .ifPresent(whole -> split(whole, whole.reading().text(subject.scope())));
      }
    }
  }

  /** Lines that each need some cleaning, as numbered steps do. */
  private void eachLine(Element holder, String text) {
    List<String> lines = Splitter.on('\n').splitToList(text);
    if (lines.size() != wanted.size()) {
      return;
    }
    Fits.chain(lines, wanted, subject.page())
        .ifPresent(
            chain ->
                new ValueSearch(search, Value.of(text), margin)
                    .at(new Spot(holder, Take.LINES, Chain.NONE))
                    .ifPresent(
                        whole ->
                            found.add(
                                new Option(
                                    new Reading(new Split(whole.reading(), "\n"), chain),
                                    wanted,
                                    whole.slot(),
                                    whole.cost() + chain.cost()))));
  }

  private void inMarkup() {
    List<Spot> spots = anchors().flatMap(item -> spots(item).stream()).toList();
    Map<Family, Route> supersets = new LinkedHashMap<>();
    List<Option> parts = new ArrayList<>();
    judgeAll(spots, supersets, parts);
    sections(spots).filter(option -> option.items().equals(wanted)).forEach(found::add);
    Exclusions exclusions = new Exclusions(search);
    supersets.entrySet().stream()
        .sorted(
            comparingDouble(
                entry -> entry.getValue().cost() + 0.7 * Math.log(entry.getKey().elements.size())))
        .limit(MOST_SUPERSETS)
        .forEach(entry -> narrow(entry.getKey(), entry.getValue(), exclusions));
    if (found.stream().noneMatch(option -> option.cost() < 3)) {
      Set<String> covered = parts.stream().flatMap(part -> part.items().stream()).collect(toSet());
      List<Spot> others =
          wanted.stream()
              .filter(item -> !covered.contains(item))
              .limit(1)
              .flatMap(item -> spots(item).stream())
              .toList();
      judgeAll(others, supersets, parts);
      found.addAll(Unions.of(search, parts, wanted));
    }
  }

  private void judgeAll(List<Spot> spots, Map<Family, Route> supersets, List<Option> parts) {
    eachFamily(spots, (family, route) -> judge(family, route, supersets, parts));
  }

  private void judge(Family family, Route route, Map<Family, Route> supersets, List<Option> parts) {
    Option option = option(family, route);
    List<String> items = option.items();
    if (items.equals(wanted)) {
      found.add(option);
    } else if (items.size() > wanted.size() && new HashSet<>(items).containsAll(members)) {
      supersets.put(family, route);
      if (items.stream().distinct().toList().equals(wanted)) {
        found.add(option.through(new Distinct(option.reading()), wanted, 2));
      }
    } else if (!items.isEmpty() && members.containsAll(items)) {
      parts.add(option);
    } else if (items.size() == wanted.size() && family.elements.size() == wanted.size()) {
      List<String> raw =
          family.elements.stream().map(element -> subject.take(family.take, element)).toList();
      Fits.chain(raw, wanted, subject.page())
          .ifPresent(
              chain -> found.add(option(new Family(family.elements, family.take, chain), route)));
    }
  }

  private void narrow(Family family, Route route, Exclusions exclusions) {
    if (route.cost() + 0.5 > bound()) {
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
    if (kept.size() == wanted.size()) {
      exclusions
          .narrow(route, kept, unwanted)
          .ifPresent(
              narrowed -> {
                Option option = option(new Family(kept, family.take, family.chain), narrowed);
                found.add(
                    narrowed.cost() - route.cost() >= Exclusions.BY_CONTENT
                        ? option.asTrimmed()
                        : option);
              });
    }
  }

  private Stream<Option> sections(List<Spot> spots) {
    return spots.stream()
        .distinct()
        .limit(PLACES_EACH)
        .flatMap(spot -> Sections.around(spot, search).stream());
  }

  /** The first, the last and the longest item: they differ most in how they are marked up. */
  private Stream<String> anchors() {
    return Stream.of(
            wanted.getFirst(),
            Collections.max(wanted, comparingInt(String::length)),
            wanted.getLast())
        .distinct();
  }

  private List<Spot> nearSpots() {
    List<Spot> spots = new ArrayList<>();
    wanted.stream()
        .map(item -> spots(item))
        .filter(same -> !same.isEmpty())
        .limit(2)
        .forEach(
            same ->
                same.stream().filter(spot -> spot.chain().steps().isEmpty()).forEach(spots::add));
    anchors()
        .flatMap(item -> subject.index().findNear(item).stream().filter(Place::inText).limit(2))
        .forEach(
            place ->
                spots.addAll(
                    Spot.inText(place.element(), subject.index().text(place.element()), subject)));
    return spots;
  }

  /** Each set of elements that a route through one of the spots reaches, by its best route. */
  private void eachFamily(List<Spot> spots, BiConsumer<Family, Route> visitor) {
    record Way(Route route, Take take, Chain chain) {}
    Set<Family> seen = new HashSet<>();
    List<Way> ways =
        spots.stream()
            .flatMap(
                spot ->
                    search.routes.to(spot.element()).stream()
                        .map(route -> new Way(route, spot.take(), spot.chain())))
            .distinct()
            .sorted(comparingDouble(way -> way.route.cost()))
            .toList();
    for (Way way : ways) {
      if (way.route.cost() > bound()) {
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
        Lists.transform(elements, element -> subject.take(family.take, element)),
        subject.page());
  }
}
