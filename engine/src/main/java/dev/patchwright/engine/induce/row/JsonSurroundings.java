package dev.patchwright.engine.induce.row;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.engine.induce.field.Surroundings;
import dev.patchwright.engine.induce.reading.Data;
import dev.patchwright.engine.induce.reading.JsonPath;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.script.Js;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values in an item of JSON. */
public final class JsonSurroundings implements Surroundings {
  private static final int DEEPEST = 7;
  private static final int ITEMS_PER_ARRAY = 24;

  @Override
  public List<Source> inside(Scope row, Predicate<String> holds) {
    return leaves(row.json(), holds).<Source>map(Data::at).toList();
  }

  @Override
  public List<Source> outside(Scope row, Predicate<String> holds) {
    return List.of();
  }

  @Override
  public List<Source> lists(Scope row, Predicate<String> holds) {
    return paths(row.json(), JsonPath.HERE)
        .filter(path -> path.from(row.json()).isArray())
        .flatMap(
            path ->
                leaves(path.from(row.json()).path(0), holds)
                    .<Source>map(each -> new Data(path, Optional.of(each))))
        .toList();
  }

  @Override
  public List<String> texts(Scope row) {
    return leaves(row.json(), text -> !text.isEmpty())
        .map(path -> Js.clean(Data.text(path.from(row.json()))))
        .toList();
  }

  static Stream<JsonPath> leaves(JsonNode item, Predicate<String> holds) {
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
