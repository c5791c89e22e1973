package dev.patchwright.engine.induce.row;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.engine.induce.field.Surroundings;
import dev.patchwright.engine.induce.reading.Data;
import dev.patchwright.engine.induce.reading.InGroup;
import dev.patchwright.engine.induce.reading.JsonPath;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.script.Js;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values in an item of JSON. */
public final class JsonSurroundings implements Surroundings {
  private static final int DEEPEST = 7;
  private static final int ITEMS_PER_ARRAY = 24;

  private final UnaryOperator<Scope> groups;

  /**
   * The surroundings of the items of one list.
   *
   * @param groups gives the object around an item's array; a missing node where there is none
   */
  public JsonSurroundings(UnaryOperator<Scope> groups) {
    this.groups = groups;
  }

  @Override
  public List<Source> inside(Scope row, Predicate<String> holds) {
    return List.copyOf(values(row.json(), holds));
  }

  @Override
  public List<Source> outside(Scope row, Predicate<String> holds) {
    return leaves(groups.apply(row).json(), holds)
        .filter(path -> !path.hasIndex())
        .<Source>map(path -> new InGroup(groups, Data.at(path)))
        .toList();
  }

  @Override
  public List<Source> lists(Scope row, Predicate<String> holds) {
    return List.copyOf(arrays(row.json(), holds));
  }

  @Override
  public List<String> texts(Scope row) {
    return leaves(row.json(), text -> !text.isEmpty())
        .map(path -> Js.clean(Data.text(path.from(row.json()))))
        .toList();
  }

  static List<Data> values(JsonNode item, Predicate<String> holds) {
    return leaves(item, holds).map(Data::at).toList();
  }

  static List<Data> arrays(JsonNode item, Predicate<String> holds) {
    return paths(item, JsonPath.HERE)
        .filter(path -> path.from(item).isArray())
        .flatMap(path ->
            leaves(path.from(item).path(0), holds).map(each -> new Data(path, Optional.of(each))))
        .toList();
  }

  private static Stream<JsonPath> leaves(JsonNode item, Predicate<String> holds) {
    return paths(item, JsonPath.HERE)
        .filter(path -> path.from(item).isValueNode() && holds.test(Data.text(path.from(item))));
  }

  private static Stream<JsonPath> paths(JsonNode node, JsonPath path) {
    if (path.keys().size() == DEEPEST) {
      return Stream.of(path);
    }
    Stream<JsonPath> below =
        node.isArray()
            ? IntStream.range(0, Math.min(node.size(), ITEMS_PER_ARRAY))
                .boxed()
                .flatMap(i -> paths(node.get(i), path.then(String.valueOf(i))))
            : node.propertyStream()
                .flatMap(entry -> paths(entry.getValue(), path.then(entry.getKey())));
    return Stream.concat(Stream.of(path), below);
  }
}
