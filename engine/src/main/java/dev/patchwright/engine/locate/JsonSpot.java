package dev.patchwright.engine.locate;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.records.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of embedded JSON, with the way to it. Each node has one spot, so spots compare by
 * identity.
 */
public final class JsonSpot {
  private final EmbeddedJson source;
  private final @Nullable JsonSpot parent;
  private final String key;
  private final int index;
  private final JsonNode node;
  private final List<JsonSpot> children;
  private final int order;
  private final int lastOrder;

  JsonSpot(
      EmbeddedJson source,
      @Nullable JsonSpot parent,
      String key,
      int index,
      JsonNode node,
      int order) {
    this.order = order;
    this.source = source;
    this.parent = parent;
    this.key = key;
    this.index = index;
    this.node = node;
    List<JsonSpot> below = new ArrayList<>(node.size());
    if (node.isArray()) {
      node.forEach(item ->
          below.add(new JsonSpot(source, this, "", below.size(), item, lastOrder(below) + 1)));
    } else {
      node.forEachEntry((name, value) ->
          below.add(new JsonSpot(source, this, name, -1, value, lastOrder(below) + 1)));
    }
    children = List.copyOf(below);
    lastOrder = lastOrder(below);
  }

  private int lastOrder(List<JsonSpot> below) {
    return below.isEmpty() ? order : below.getLast().lastOrder;
  }

  /** Its position among all the spots of the page. */
  int order() {
    return order;
  }

  int lastOrder() {
    return lastOrder;
  }

  public EmbeddedJson source() {
    return source;
  }

  public @Nullable JsonSpot parent() {
    return parent;
  }

  /** Its name in the parent object; empty in an array and at the root. */
  public String key() {
    return key;
  }

  /** Its position in the parent array; -1 elsewhere. */
  public int index() {
    return index;
  }

  public JsonNode node() {
    return node;
  }

  public List<JsonSpot> children() {
    return children;
  }

  /** The spots from just below the root down to this one. */
  public List<JsonSpot> steps() {
    List<JsonSpot> steps = new ArrayList<>();
    for (JsonSpot spot = this; spot.parent != null; spot = spot.parent) {
      steps.add(spot);
    }
    return steps.reversed();
  }

  /** Such as {@code .jobs[2].title}. */
  public String path() {
    return steps().stream()
        .map(step -> step.index < 0 ? "." + step.key : "[" + step.index + "]")
        .collect(joining());
  }

  /** The path without its indexes, such as {@code .jobs[].title}: the same for every row. */
  public String pattern() {
    return steps().stream().map(step -> step.index < 0 ? "." + step.key : "[]").collect(joining());
  }

  /** The strings, numbers and booleans at or below this spot that are not blank. */
  public List<Slot.JsonLeaf> leaves() {
    List<Slot.JsonLeaf> leaves = new ArrayList<>();
    collectLeaves(leaves);
    return leaves;
  }

  private void collectLeaves(List<Slot.JsonLeaf> leaves) {
    // A number such as 1e999999999 would take a gigabyte to write out.
    boolean huge = node.isNumber() && Math.abs((long) node.decimalValue().scale()) > 400;
    String text = node.isValueNode() && !huge ? Value.fromJson(node).plain() : "";
    if (!text.isEmpty()) {
      leaves.add(new Slot.JsonLeaf(this, text));
    }
    children.forEach(child -> child.collectLeaves(leaves));
  }

  @Override
  public String toString() {
    return path();
  }
}
