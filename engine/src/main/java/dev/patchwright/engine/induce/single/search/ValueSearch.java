package dev.patchwright.engine.induce.single.search;

import com.google.common.base.Splitter;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Durations;
import dev.patchwright.engine.induce.reading.Joined;
import dev.patchwright.engine.induce.reading.Pick;
import dev.patchwright.engine.induce.reading.Split;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.single.route.Route;
import dev.patchwright.engine.induce.single.subject.NamedSlot;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Texts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the readings that give one text or number. */
final class ValueSearch {
  private static final List<String> SEPARATORS =
      List.of("\n", ", ", ",", " ", "; ", " / ", " > ", " | ", " & ");
  private static final int MOST_PLACES = 24;

  private final Search search;
  private final Subject subject;
  private final String wanted;
  private final String asWritten;

  private final FoundReadings found;

  ValueSearch(Search search, Value value, double margin) {
    this.found = new FoundReadings(List.of(value.plain()), margin);
    this.search = search;
    this.subject = search.subject();
    this.wanted = value.plain();
    this.asWritten = value instanceof Value.Text(String text) ? text : wanted;
  }

  List<Option> options() {
    subject.slots().forEach(this::inSlot);
    if (found.admits(Search.MARKUP_FLOOR)) {
      for (Place place : search.places(wanted, MOST_PLACES)) {
        if (found.admits(Search.MARKUP_FLOOR + search.doubtOf(place))) {
          search.spots(place, wanted).forEach(this::atSpot);
        }
      }
    }
    if (found.admits(1)) {
      StateSearch.one(search, wanted).forEach(found::offer);
      durations();
    }
    if (found.options().stream().allMatch(option -> option.trimmed() || option.cost() > 5)) {
      joined();
    }
    return found.options();
  }

  private void inSlot(NamedSlot slot) {
    List<String> texts = slot.texts();
    List<String> value = List.of(wanted);
    double fit = search.meaning().ofSlot(slot.name());
    String first = texts.getFirst();
    if (Fits.isAbout(first, wanted) && (fit < 0 || first.contains(wanted))) {
      Fits.chain(List.of(first), value, subject.page())
          .ifPresent(chain -> found.offer(slot.option(false, chain, value, search.meaning())));
    }
    if (texts.size() == 1) {
      return;
    }
    Option all = slot.option(true, Chain.NONE, texts, search.meaning());
    int at = texts.indexOf(wanted);
    if (at > 0) {
      int fromEnd = at - texts.size();
      found.offer(all.through(new Pick(all.reading(), -fromEnd <= at ? fromEnd : at), value, 2));
    }
    join(all).ifPresent(found::offer);
  }

  private Optional<Option> join(Option list) {
    return SEPARATORS.stream()
        .filter(separator -> !separator.equals("\n") || asWritten.strip().contains("\n"))
        .filter(separator -> Texts.collapse(String.join(separator, list.items())).equals(wanted))
        .findFirst()
        .map(separator -> separator.equals("\n") && asWritten.contains("\n\n") ? "\n\n" : separator)
        .map(separator ->
            list.through(new Joined(List.of(list.reading()), separator), List.of(wanted), 0.3));
  }

  /** The best reading of whatever is at the spot. */
  static Optional<Option> at(Search search, Spot spot) {
    String text = spot.chain().apply(spot.take().from(spot.element()), search.subject().page());
    ValueSearch value = new ValueSearch(search, Value.of(text), 0);
    value.atSpot(spot);
    return value.found.options().stream().findFirst();
  }

  private void atSpot(Spot spot) {
    double extra = search.riskOf(spot.element()) + attributeFit(spot.take());
    Route best = null;
    for (Route route : search.routes().to(spot.element())) {
      if (!found.admits(route.cost() + extra + spot.cost())
          || (best != null && route.cost() >= best.cost())) {
        break;
      }
      Route first = reaching(route, spot);
      if (first != null && (best == null || first.cost() < best.cost())) {
        best = first;
      }
    }
    if (best != null) {
      found.offer(best.option(spot.take(), spot.chain(), false, List.of(wanted), extra));
    }
  }

  private double attributeFit(Take take) {
    if (!(take instanceof Take.Attribute(String name))) {
      return 0;
    }
    if (name.equals("href") || name.equals("src")) {
      // A name in an address is an id that happens to be spelled like it.
      return wanted.contains("/") || wanted.chars().anyMatch(Character::isDigit) ? 0 : 3;
    }
    return name.equals("value") ? -2 : name.startsWith("data-") ? search.meaning().ofName(name) : 0;
  }

  /** The route, narrowed so that its first match gives the value, and priced for its rivals. */
  private @Nullable Route reaching(Route route, Spot spot) {
    List<Element> matches = route.matches();
    if (matches.isEmpty()) {
      return null;
    }
    if (gives(matches.getFirst(), spot)) {
      long rivals =
          matches.size() - matches.stream().limit(4).filter(match -> gives(match, spot)).count();
      double risk = search.riskOf(matches.getFirst()) > search.riskOf(spot.element()) ? 2 : 0;
      return route.narrowed(
          "", matches, risk + (rivals == 0 ? 0 : 0.3 + 0.25 * Math.log((double) rivals)));
    }
    return route.picking(spot.element()).orElse(null);
  }

  private boolean gives(Element element, Spot spot) {
    return element.equals(spot.element())
        || ((spot.take() instanceof Take.Attribute
                || Fits.isAbout(subject.index().textLength(element), wanted))
            && Fits.apply(
                    spot.chain(),
                    List.of(subject.scope().take(spot.take(), element)),
                    subject.page())
                .equals(List.of(wanted)));
  }

  /** "90" is nowhere on a page that says "1 hr 30 mins", so no index can find it. */
  private void durations() {
    List<Chain> styles = Durations.styles(wanted, subject.page());
    for (Element element : styles.isEmpty() ? List.<Element>of() : subject.index().elements()) {
      for (Take take : durationTakes(element)) {
        String raw = take.from(element);
        styles.stream()
            .filter(chain ->
                Durations.isDuration(raw, subject.page())
                    && chain.apply(raw, subject.page()).equals(wanted))
            .findFirst()
            .ifPresent(chain -> atSpot(new Spot(element, take, chain)));
      }
    }
  }

  private List<Take> durationTakes(Element element) {
    for (String attribute : List.of("datetime", "content")) {
      if (element.attr(attribute).startsWith("P")) {
        return List.of(new Take.Attribute(attribute));
      }
    }
    int length = subject.index().textLength(element);
    return length > 1 && length <= 40 ? List.of(Take.TEXT) : List.of();
  }

  /** A value that the page gives in pieces: paragraphs, tags, or the names of two authors. */
  private void joined() {
    Set<List<String>> cuts = new LinkedHashSet<>();
    for (String separator : SEPARATORS) {
      if (!separator.equals(" ")) {
        cuts.add(
            Splitter.on(separator)
                .splitToStream(asWritten)
                .map(Texts::collapse)
                .filter(part -> !part.isEmpty())
                .toList());
      }
    }
    cuts.add(Pieces.of(wanted, subject));
    for (List<String> parts : cuts) {
      if (parts.size() > 1) {
        ItemsSearch.exact(search, parts, Search.CLOSE).stream()
            .filter(list -> !(list.reading().source() instanceof Split))
            .forEach(list -> join(list).ifPresent(option -> found.offer(option.plus(0.5))));
      }
    }
  }
}
