package dev.patchwright.engine.induce.list;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import dev.patchwright.core.notice.Choice;
import dev.patchwright.engine.induce.field.Surroundings;
import dev.patchwright.engine.induce.reading.Embedded;
import dev.patchwright.engine.induce.reading.InGroup;
import dev.patchwright.engine.induce.reading.JsonPath;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.row.JsonSurroundings;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import dev.patchwright.engine.select.ClassNames;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Items of embedded JSON that may be rows. */
final class JsonPool implements Pool {
  /** What a visitor sees is likelier to be complete and kept up than a copy for machines. */
  private static final double COST = 4;

  private static final int ROWS = 4;
  private static final Pattern TAG_VALUE = Pattern.compile("[A-Za-z][A-Za-z_ -]{0,30}");

  private final Scope whole;
  private final BiMap<JsonSpot, Scope> scopes = HashBiMap.create();
  private final List<Scope> units = new ArrayList<>();
  private final JsonSpot first;
  private final boolean oneDocument;
  private final Surroundings surroundings = new JsonSurroundings(this::groupOf);

  JsonPool(Scope whole, List<JsonSpot> spots) {
    this.whole = whole;
    this.first = spots.getFirst();
    this.oneDocument = spots.stream().allMatch(spot -> spot.source().equals(first.source()));
    for (JsonSpot spot : spots) {
      units.add(whole.at(spot.node()));
      scopes.put(spot, units.getLast());
    }
  }

  @Override
  public List<Scope> units() {
    return units;
  }

  @Override
  public Optional<Scope> unitOf(Place place) {
    JsonSpot at = place.slot() instanceof Slot.JsonLeaf leaf ? leaf.spot() : null;
    while (at != null && !scopes.containsKey(at)) {
      at = at.parent();
    }
    return Optional.ofNullable(at).map(scopes::get);
  }

  @Override
  public Region region(Scope unit) {
    return new Region.InJson(spotOf(unit));
  }

  @Override
  public Surroundings surroundings() {
    return surroundings;
  }

  @Override
  public Object container(Scope unit) {
    return Objects.<Object>requireNonNullElse(spotOf(unit).parent(), this);
  }

  @Override
  public boolean builtAlike(Scope one, Scope other) {
    return 2 * other.json().propertyStream().filter(entry -> one.json().has(entry.getKey())).count()
        >= other.json().propertyStream().count();
  }

  @Override
  public Set<String> marks(Scope unit) {
    return tags(unit)
        .flatMap(tag ->
            tag.getValue().asBoolean()
                ? ClassNames.words(tag.getKey()).stream()
                : Stream.of(tag.getValue().asText()))
        .collect(toSet());
  }

  @Override
  public String dress(Scope unit) {
    return unit.json().propertyStream().map(Map.Entry::getKey).sorted().collect(joining(" "));
  }

  @Override
  public double costOfNaming(Scope unit) {
    return COST + (spotOf(unit).index() < 0 ? 1 : 0);
  }

  @Override
  public boolean isPart(Scope unit) {
    return spotOf(unit).index() < 0 && spotOf(unit).parent() != null;
  }

  @Override
  public Predicate<Scope> listOf(List<Scope> rows, boolean narrowest) {
    return _ -> true;
  }

  @Override
  public List<Choice> choices(List<Scope> rows) {
    return List.of(new Choice(new Rows.Items(this::array, List.of()), this::units, COST));
  }

  @Override
  public List<Narrowing> narrowings(List<Scope> wanted, List<Scope> unwanted) {
    return Stream.concat(
            tags(wanted.getFirst()).map(tag -> narrowing(tag.getKey(), tag.getValue(), true)),
            Spread.of(unwanted, ROWS).stream()
                .flatMap(JsonPool::tags)
                .map(tag -> narrowing(tag.getKey(), tag.getValue(), false)))
        .toList();
  }

  private static Narrowing narrowing(String key, JsonNode value, boolean equal) {
    String literal = value.isTextual() ? Js.string(value.textValue()) : value.asText();
    String test = "item" + Js.member(key, false) + (equal ? " === " : " !== ") + literal;
    double cost =
        value.isBoolean()
            ? (equal ? 0.7 : 0.6)
            : key.toLowerCase(Locale.ROOT).contains("type") ? (equal ? 0.5 : 0.7) : 4;
    return new Narrowing(
        some -> some.stream().filter(unit -> unit.json().path(key).equals(value) == equal).toList(),
        rows -> rows.and(test),
        cost);
  }

  /** The properties that may say what sort of item it is. */
  private static Stream<Map.Entry<String, JsonNode>> tags(Scope unit) {
    return unit.json()
        .propertyStream()
        .filter(entry ->
            entry.getValue().isBoolean()
                || (entry.getValue().isTextual()
                    && TAG_VALUE.matcher(entry.getValue().asText()).matches()));
  }

  /** The item of an outer array that holds the unit. */
  private Scope groupOf(Scope unit) {
    JsonSpot group = spotOf(unit).parent();
    while (group != null && group.index() < 0) {
      group = group.parent();
    }
    return whole.at(group == null ? MissingNode.getInstance() : group.node());
  }

  private String array(Script script, boolean withGroups) {
    List<JsonSpot> steps = first.steps();
    String landmark =
        steps.stream()
            .map(JsonSpot::key)
            .filter(key -> !key.isEmpty())
            .reduce("", (_, last) -> last);
    String array =
        oneDocument ? null : script.constant("data", Embedded.each(first.source(), script));
    JsonPath path = JsonPath.HERE;
    for (JsonSpot step : steps) {
      if (step.index() < 0 && !step.equals(first)) {
        path = path.then(step.key());
        continue;
      }
      String owner =
          array != null
              ? "group"
              : script.constant(
                  "data",
                  Embedded.one(
                      whole,
                      first.source(),
                      step.equals(first) && step.index() < 0 ? "" : landmark,
                      script));
      String inner =
          step.index() < 0
              ? "Object.values(%s ?? {})".formatted(path.js(owner))
              : path.js(owner) + (array == null ? "" : " ?? []");
      if (withGroups && step.equals(first)) {
        inner = "(%s).map((item) => ({ ...item, %s: group }))".formatted(inner, InGroup.KEY);
      }
      array = array == null ? inner : "%s.flatMap((group) => %s)".formatted(array, inner);
      path = JsonPath.HERE;
    }
    return requireNonNull(array, "A pool in one document has steps");
  }

  private JsonSpot spotOf(Scope unit) {
    return requireNonNull(scopes.inverse().get(unit));
  }
}
