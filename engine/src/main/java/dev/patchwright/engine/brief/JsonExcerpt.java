package dev.patchwright.engine.brief;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Cuts embedded JSON down to the ways to the landmarks, and what stands beside them. */
final class JsonExcerpt {
  private static final int KEYS_BESIDE_A_VALUE = 40;
  private static final int KEYS_ON_THE_WAY = 8;
  private static final int ITEMS = 3;
  private static final int DEPTH_OF_A_ROW = 3;

  private final Clipping clipping;
  private final Multimap<JsonSpot, String> values = LinkedHashMultimap.create();
  private final Set<JsonSpot> ways = new HashSet<>();
  private final Set<JsonSpot> whole;
  private final Set<JsonSpot> hidden;

  JsonExcerpt(Landmarks landmarks, Clipping clipping) {
    this.clipping = clipping;
    this.whole = spots(landmarks.whole());
    this.hidden = spots(landmarks.hidden());
    for (Place place : landmarks.places()) {
      if (place.slot() instanceof Slot.JsonLeaf leaf) {
        values.put(leaf.spot(), place.written());
        ways.add(leaf.spot().source().root());
        ways.addAll(leaf.spot().steps());
      }
    }
  }

  private static Set<JsonSpot> spots(List<Region> regions) {
    return regions.stream()
        .flatMap(region ->
            region instanceof Region.InJson json ? Stream.of(json.spot()) : Stream.empty())
        .collect(toSet());
  }

  boolean holdsLandmark(EmbeddedJson json) {
    return ways.contains(json.root());
  }

  String of(EmbeddedJson json) {
    return prune(json.root(), 1).toString();
  }

  private JsonNode prune(JsonSpot spot, int depth) {
    JsonNode node = spot.node();
    if (!node.isContainerNode()) {
      String clipped = clipping.of(node.asText(), values.get(spot));
      return clipped.equals(node.asText()) ? node : TextNode.valueOf(clipped);
    }
    boolean onTheWay = ways.contains(spot);
    if (!onTheWay && depth == 0 && !node.isEmpty()) {
      return TextNode.valueOf(node.isArray() ? "[…]" : "{…}");
    }
    boolean beside = spot.children().stream().anyMatch(values::containsKey);
    int below = whole.contains(spot) ? DEPTH_OF_A_ROW : Math.max(depth - 1, beside ? 1 : 0);
    int others =
        node.isArray() ? ITEMS : beside || below > 0 ? KEYS_BESIDE_A_VALUE : KEYS_ON_THE_WAY;
    List<JsonSpot> shown = new ArrayList<>();
    for (JsonSpot child : spot.children()) {
      if (ways.contains(child) || (shown.size() < others && !hidden.contains(child))) {
        shown.add(child);
      }
    }
    return node.isArray() ? array(spot, shown, below) : object(spot, shown, below);
  }

  private JsonNode array(JsonSpot spot, List<JsonSpot> shown, int depth) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    int next = 0;
    for (JsonSpot item : shown) {
      omit(array, item.index() - next);
      array.add(prune(item, depth));
      next = item.index() + 1;
    }
    omit(array, spot.node().size() - next);
    return array;
  }

  private static void omit(ArrayNode array, int count) {
    if (count > 0) {
      array.add("… %d omitted".formatted(count));
    }
  }

  private JsonNode object(JsonSpot spot, List<JsonSpot> shown, int depth) {
    ObjectNode object = JsonNodeFactory.instance.objectNode();
    shown.forEach(child -> object.set(clipping.of(child.key(), List.of()), prune(child, depth)));
    int omitted = spot.node().size() - shown.size();
    return omitted > 0 ? object.put("…", omitted + " omitted") : object;
  }
}
