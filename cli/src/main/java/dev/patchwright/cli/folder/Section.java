package dev.patchwright.cli.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Sets;
import dev.patchwright.core.Choices;
import dev.patchwright.core.Refusal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * One mapping of a YAML file. A value that is wrong is noted with its line and read as absent.
 * Scalars are taken as they were typed, so 007 and no stay text.
 */
final class Section {
  private final Path file;
  private final int line;
  private final Mistakes mistakes;
  private final Map<String, NodeTuple> entries = new LinkedHashMap<>();
  private final Set<String> asked = new LinkedHashSet<>();

  private Section(Path file, MappingNode node, Mistakes mistakes) {
    this.file = file;
    this.line = line(node);
    this.mistakes = mistakes;
    for (NodeTuple entry : node.getValue()) {
      String name = entry.getKeyNode() instanceof ScalarNode key ? key.getValue() : "";
      if (entries.put(name, entry) != null) {
        mistakes.add(
            file, line(entry.getKeyNode()), "\"%s\" is given twice. Keep one.".formatted(name));
      }
    }
  }

  static Optional<Section> parse(Path file, String text, Mistakes mistakes) {
    try {
      if (new Compose(LoadSettings.builder().build()).composeString(text).orElse(null)
          instanceof MappingNode root) {
        return Optional.of(new Section(file, root, mistakes));
      }
      mistakes.add(
          file, 1, "It holds no settings. Start with a line like url: https://example.com/jobs");
    } catch (MarkedYamlEngineException e) {
      mistakes.add(
          file,
          e.getProblemMark().map(Mark::getLine).orElse(0) + 1,
          "This is not YAML: %s. %s".formatted(e.getProblem(), advice(text)));
    } catch (YamlEngineException e) {
      mistakes.add(file, 1, "This is not YAML: %s.".formatted(e.getMessage()));
    }
    return Optional.empty();
  }

  private static String advice(String text) {
    return text.contains("\u00a0")
        ? "The file has no-break spaces, as text from a web page does. Type plain ones in their place."
        : "Indent with spaces, and quote a value that starts with a sign or holds a colon.";
  }

  /** A list of plain values counts as those values with commas. */
  <T> Optional<T> value(String name, Function<String, T> parse) {
    return node(name).flatMap(node -> attempt(node, () -> parse.apply(text(name, node))));
  }

  <T> Optional<T> required(String name, String example, Function<String, T> parse) {
    if (node(name).isEmpty()) {
      mistakes.add(
          file, line, "\"%s\" is missing. Add a line like %1$s: %s".formatted(name, example));
    }
    return value(name, parse);
  }

  Optional<Section> section(String name) {
    return node(name)
        .flatMap(node ->
            attempt(
                node,
                () -> {
                  if (node instanceof MappingNode mapping) {
                    return new Section(file, mapping, mistakes);
                  }
                  throw Refusal.badInput(
                      "\"%s\" takes names with values, each on an indented line of its own."
                          .formatted(name));
                }));
  }

  /** Every entry, each passed through a check of its name and its value. */
  Map<String, String> all(BinaryOperator<String> check) {
    Map<String, String> values = new LinkedHashMap<>();
    entries.forEach((name, entry) ->
        attempt(entry.getValueNode(), () -> check.apply(name, text(name, entry.getValueNode())))
            .ifPresent(value -> values.put(name, value)));
    return values;
  }

  /** Each item of a list, as JSON whose scalars are all text. */
  <T> List<T> items(String name, Function<JsonNode, T> parse) {
    return node(name).stream()
        .flatMap(
            node -> node instanceof SequenceNode list ? list.getValue().stream() : Stream.of(node))
        .flatMap(item -> attempt(item, () -> parse.apply(json(item))).stream())
        .toList();
  }

  boolean has(String name) {
    return entries.containsKey(name);
  }

  /** For a mistake that lies between several entries. */
  <T> Optional<T> whole(Supplier<T> build) {
    return attempt(line, build);
  }

  /** Call it last: whatever was not asked for by then is a mistake. */
  void refuseOthers() {
    for (String name : Sets.difference(entries.keySet(), asked)) {

      mistakes.add(
          file,
          line(requireNonNull(entries.get(name)).getKeyNode()),
          "There is no setting \"%s\". %s".formatted(name, Choices.hint(name, asked)));
    }
  }

  private Optional<Node> node(String name) {
    asked.add(name);
    return Optional.ofNullable(entries.get(name)).map(NodeTuple::getValueNode);
  }

  private <T> Optional<T> attempt(Node node, Supplier<T> read) {
    return attempt(line(node), read);
  }

  private <T> Optional<T> attempt(int at, Supplier<T> read) {
    try {
      return Optional.of(read.get());
    } catch (Refusal refusal) {
      mistakes.add(file, at, String.valueOf(refusal.getMessage()));
      return Optional.empty();
    }
  }

  private static String text(String name, Node node) {
    return switch (node) {
      case ScalarNode scalar when scalar.isPlain() && scalar.getValue().isEmpty() ->
          throw Refusal.badInput(
              "\"%s\" has no value. Give one, in quotes if it starts with #.".formatted(name));
      case ScalarNode scalar -> scalar.getValue();
      case SequenceNode list when !list.isRecursive() ->
          list.getValue().stream().map(item -> text(name, item)).collect(joining(","));
      default ->
          throw Refusal.badInput(
              "\"%s\" takes a plain value. Put it in quotes if it holds a colon.".formatted(name));
    };
  }

  private static JsonNode json(Node node) {
    if (node.isRecursive()) {
      throw Refusal.badInput("This value holds itself. Remove the alias.");
    }
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (node) {
      case SequenceNode list ->
          nodes.arrayNode().addAll(list.getValue().stream().map(Section::json).toList());
      case MappingNode mapping -> {
        ObjectNode object = nodes.objectNode();
        mapping
            .getValue()
            .forEach(entry ->
                object.set(text("a name", entry.getKeyNode()), json(entry.getValueNode())));
        yield object;
      }
      default -> nodes.textNode(((ScalarNode) node).getValue());
    };
  }

  private static int line(Node node) {
    return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
  }
}
