package dev.patchwright.engine.induce.single.search;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.Comparator.comparingDouble;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import dev.patchwright.engine.induce.reading.Data;
import dev.patchwright.engine.induce.reading.Embedded;
import dev.patchwright.engine.induce.reading.JsonPath;
import dev.patchwright.engine.induce.reading.Keyed;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds values in the state that a page hands to its scripts, such as {@code __NEXT_DATA__}. */
public final class StateSearch {
  /** Such state follows the site's code, and changes more often than a standard's names do. */
  private static final double BASE_COST = 2.6;

  private static final int MOST_PLACES = 12;

  private record State(EmbeddedJson json, String landmark, Scope page) implements Keyed.Root {
    @Override
    public JsonNode read(Scope scope) {
      return json.root().node();
    }

    @Override
    public String js(Script script) {
      return script.constant("data", Embedded.one(page, json, landmark, script));
    }
  }

  /** A value that only its indexes tell from its namesakes. */
  private record Indexed(State state, Data data) implements Source {
    @Override
    public List<String> read(Scope scope) {
      return data.read(scope.at(state.read(scope)));
    }

    @Override
    public String js(Script script, String scope) {
      return data.js(script, state.js(script));
    }

    @Override
    public boolean many() {
      return data.many();
    }

    @Override
    public double cost() {
      return data.cost();
    }
  }

  private StateSearch() {}

  static List<Option> one(Search search, String wanted) {
    List<Option> options = new ArrayList<>();
    for (JsonSpot spot : spots(search, wanted)) {
      Stream.of(
              keyed(search, spot, true, false),
              keyed(search, spot, false, false),
              indexed(search, spot))
          .flatMap(source -> fit(search, spot, source, wanted).stream())
          .findFirst()
          .ifPresent(options::add);
    }
    return options;
  }

  /** The lists that hold the first or the last of the items, whatever else is in them. */
  static List<Option> all(Search search, List<String> items) {
    List<Option> options = new ArrayList<>();
    Stream.of(items.getFirst(), items.getLast())
        .distinct()
        .flatMap(item -> spots(search, item).stream())
        .flatMap(
            spot -> lists(search, spot).map(source -> option(search, spot, Reading.of(source))))
        .forEach(options::add);
    return options;
  }

  public static String slotOf(JsonSpot spot) {
    return "state:" + String.join(".", keys(spot));
  }

  private static List<JsonSpot> spots(Search search, String value) {
    return search.subject().index().find(value).stream()
        .filter(place -> Fits.isAbout(place.slot().text(), value))
        .flatMap(place ->
            place.slot() instanceof Slot.JsonLeaf leaf ? Stream.of(leaf.spot()) : Stream.empty())
        .distinct()
        .filter(spot -> isReachable(spot.source(), search.subject().index()))
        .sorted(comparingDouble(spot -> costOf(search, spot)))
        .limit(MOST_PLACES)
        .toList();
  }

  /**
   * Data in a script's code is found by the name before it, so it must be the first of that name.
   */
  private static boolean isReachable(EmbeddedJson json, IndexedPage page) {
    boolean inCode =
        json.kind() == EmbeddedJson.Kind.LITERAL || json.kind() == EmbeddedJson.Kind.QUOTED;
    return !inCode
        || page.json().stream()
            .filter(other -> other.kind() == json.kind() && other.name().endsWith(json.name()))
            .findFirst()
            .equals(Optional.of(json));
  }

  private static Optional<Option> fit(Search search, JsonSpot spot, Source source, String wanted) {
    return Fits.chain(
            source.read(search.subject().scope()), List.of(wanted), search.subject().page())
        .map(chain -> option(search, spot, new Reading(source, chain)));
  }

  private static Option option(Search search, JsonSpot spot, Reading reading) {
    double positions = reading.source() instanceof Indexed ? 2 : 0;
    double cost = costOf(search, spot) + positions + reading.chain().cost();
    return new Option(reading, reading.items(search.subject().scope()), slotOf(spot), cost);
  }

  public static double costOf(Search search, JsonSpot spot) {
    double cost = BASE_COST + (spot.source().kind() == EmbeddedJson.Kind.SCRIPT ? 0 : 0.5);
    List<String> keys = keys(spot);
    for (JsonSpot step : spot.steps()) {
      // A key with digits is a record's id, which no other page has.
      cost += step.index() >= 0 ? 0.4 : DIGIT.countIn(step.key()) > 1 ? 4 : 0.1;
    }
    boolean implied = keys.size() > 1 && Keyed.IMPLIED.contains(keys.getLast());
    double ofOwner = implied ? search.meaning().ofName(keys.get(keys.size() - 2)) : 0;
    return cost + Math.min(ofOwner, search.meaning().ofSlot(slotOf(spot)));
  }

  private static Stream<Source> lists(Search search, JsonSpot spot) {
    List<JsonSpot> steps = spot.steps();
    int array = Iterables.indexOf(steps.reversed(), step -> step.index() >= 0);
    Source everywhere = keyed(search, spot, true, true);
    if (array < 0 || array == steps.size() - 1) {
      return Stream.of(everywhere);
    }
    int at = steps.size() - 1 - array;
    Data inArray =
        new Data(
            path(steps.subList(0, at)), Optional.of(path(steps.subList(at + 1, steps.size()))));
    return Stream.of(everywhere, new Indexed(state(search, spot), inArray));
  }

  private static Source keyed(Search search, JsonSpot spot, boolean decoded, boolean many) {
    return new Keyed(state(search, spot), keys(spot), decoded, many);
  }

  private static Source indexed(Search search, JsonSpot spot) {
    return new Indexed(state(search, spot), Data.at(path(spot.steps())));
  }

  private static State state(Search search, JsonSpot spot) {
    List<String> keys = keys(spot);
    return new State(
        spot.source(), keys.isEmpty() ? "" : keys.getFirst(), search.subject().scope());
  }

  private static JsonPath path(List<JsonSpot> steps) {
    return new JsonPath(
        steps.stream()
            .map(step -> step.index() < 0 ? step.key() : String.valueOf(step.index()))
            .toList());
  }

  private static List<String> keys(JsonSpot spot) {
    return spot.steps().stream().filter(step -> step.index() < 0).map(JsonSpot::key).toList();
  }
}
