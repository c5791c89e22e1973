package dev.patchwright.engine.proof.probe;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Equivalence;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Ordering;
import com.google.common.collect.Table;
import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Markup;
import dev.patchwright.dom.Revision;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Consumer;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** A copy of a page that a probe may change. It is addressed by the parts of the original. */
final class PageCopy implements Revision {

  private final IndexedPage original;
  private final Map<Node, List<Node>> children = new HashMap<>();
  private final Map<Node, String> texts = new HashMap<>();
  private final Table<Element, String, String> attributes = HashBasedTable.create();
  private final Map<Node, Revision> twins = new HashMap<>();
  private final Map<JsonSpot, JsonNode> nodes = new HashMap<>();
  private final Set<EmbeddedJson> changedJson = new LinkedHashSet<>();

  PageCopy(IndexedPage original) {
    this.original = original;
  }

  @Override
  public List<Node> children(Node parent) {
    List<Node> changed = children.get(parent);
    return changed != null ? changed : parent.childNodes();
  }

  @Override
  public String text(Node node, String text) {
    return twins.getOrDefault(node, NONE).text(node, texts.getOrDefault(node, text));
  }

  @Override
  public String attribute(Element element, String name, String value) {
    return twins
        .getOrDefault(element, NONE)
        .attribute(element, name, requireNonNullElse(attributes.get(element, name), value));
  }

  /** Gives the slot the digits of another text, which has as many. */
  void setDigits(Slot slot, String text) {
    PrimitiveIterator.OfInt digits = DIGIT.retainFrom(text).chars().iterator();
    Element element = slot.element();
    Consumer<TextNode> change =
        node -> texts.put(node, withDigits(text(node, node.getWholeText()), digits));
    switch (slot) {
      case Slot.Attribute attribute ->
          attributes.put(
              element, attribute.name(), withDigits(element.attr(attribute.name()), digits));
      case Slot.OwnText _ -> element.textNodes().forEach(change);
      case Slot.Text _ ->
          element
              .nodeStream(TextNode.class)
              .filter(node -> !Slots.isUnseen(requireNonNull(node.parentElement())))
              .forEach(change);
      case Slot.JsonLeaf leaf -> {
        JsonNode node = leaf.spot().node();
        JsonNodeFactory json = JsonNodeFactory.instance;
        replace(
            leaf.spot(),
            node.isNumber()
                ? json.numberNode(new BigDecimal(text))
                : json.textNode(withDigits(node.asText(), digits)));
      }
    }
  }

  /** Leaves the slot with nothing to read, as on a record that lacks the field. */
  void drop(Slot slot) {
    if (slot instanceof Slot.JsonLeaf leaf) {
      replace(leaf.spot(), JsonNodeFactory.instance.nullNode());
    } else if (slot.element().nameIs("td")) {
      children.put(slot.element(), new ArrayList<>());
    } else {
      siblingsOf(slot.element()).remove(slot.element());
    }
  }

  void remove(Region region) {
    switch (region) {
      case Region.Run run -> siblingsOf(run.head()).removeAll(nodesOf(run));
      case Region.InJson(JsonSpot spot) -> siblingsOf(spot).remove(indexOf(spot));
    }
  }

  /** Puts a renamed twin of the region after it. */
  void repeat(Region region, Renaming renaming) {
    switch (region) {
      case Region.Run run -> {
        List<Node> model = nodesOf(run);
        List<Node> twin = model.stream().map(Node::clone).toList();
        twin.stream()
            .flatMap(Node::nodeStream)
            .forEach(node -> twins.put(node, new Renamed(renaming)));
        insertAfter(model.getLast(), twin);
      }
      case Region.InJson(JsonSpot spot) ->
          siblingsOf(spot)
              .insert(
                  indexOf(spot) + 1,
                  Json.read(renaming.apply(Json.write(spot.node())), JsonNode.class));
    }
  }

  /** Moves the region to stand after a sibling. */
  void move(Region region, Region sibling) {
    if (region instanceof Region.Run run && sibling instanceof Region.Run target) {
      remove(run);
      insertAfter(nodesOf(target).getLast(), nodesOf(run));
    } else if (region instanceof Region.InJson(JsonSpot spot)
        && sibling instanceof Region.InJson(JsonSpot target)) {
      remove(region);
      siblingsOf(spot).insert(indexOf(target) + 1, copyOf(spot));
    }
  }

  Page toPage() {
    // From the back, so that the offsets of other JSON in the same script still hold.
    for (EmbeddedJson json :
        Ordering.natural().onResultOf(EmbeddedJson::start).reverse().sortedCopy(changedJson)) {
      String text = Json.write(copyOf(json.root()));

      switch (json.kind()) {
        case DOCUMENT -> {
          return original.page().withHtml(text);
        }
        case ATTRIBUTE -> attributes.put(json.element(), json.name(), text);
        case SCRIPT, LITERAL, QUOTED -> splice(json, text);
      }
    }
    return original.page().withHtml(Markup.lossless(original.document(), this));
  }

  private void splice(EmbeddedJson json, String text) {
    Node content = json.element().childNode(0);
    String code = texts.getOrDefault(content, json.element().data());
    String written = text;
    if (json.kind() == EmbeddedJson.Kind.QUOTED) {
      char quote = code.charAt(json.start());
      written =
          quote + text.replace("\\", "\\\\").replace(String.valueOf(quote), "\\" + quote) + quote;
    }
    children.put(json.element(), Lists.newArrayList(content));
    texts.put(
        content,
        code.substring(0, json.start())
            + written.replace("<", "\\u003c")
            + code.substring(json.end()));
  }

  private static String withDigits(String text, PrimitiveIterator.OfInt digits) {
    char[] changed = text.toCharArray();
    for (int i = 0; i < changed.length; i++) {
      if (DIGIT.matches(changed[i]) && digits.hasNext()) {
        changed[i] = (char) digits.nextInt();
      }
    }
    return new String(changed);
  }

  /** The run's elements, with the bare text between and after them where there are several. */
  private static List<Node> nodesOf(Region.Run run) {
    Element last = run.elements().getLast();
    List<Node> found = new ArrayList<>();
    Node node = run.head();
    while (node != null && !node.equals(last)) {
      found.add(node);
      node = node.nextSibling();
    }
    found.add(last);
    if (last.nextSibling() instanceof TextNode tail) {
      found.add(tail);
    }
    return found;
  }

  private List<Node> siblingsOf(Node node) {
    return children.computeIfAbsent(
        requireNonNull(node.parentNode()), parent -> new ArrayList<>(parent.childNodes()));
  }

  private void insertAfter(Node node, List<Node> inserted) {
    siblingsOf(node).addAll(siblingsOf(node).indexOf(node) + 1, inserted);
  }

  private JsonNode copyOf(JsonSpot spot) {
    if (changedJson.add(spot.source())) {
      pair(spot.source().root(), spot.source().root().node().deepCopy());
    }
    return requireNonNull(nodes.get(spot));
  }

  private void pair(JsonSpot spot, JsonNode copy) {
    nodes.put(spot, copy);
    spot.children()
        .forEach(child ->
            pair(child, child.index() < 0 ? copy.get(child.key()) : copy.get(child.index())));
  }

  private void replace(JsonSpot spot, JsonNode value) {
    switch (copyOf(requireNonNull(spot.parent()))) {
      case ArrayNode array -> array.set(spot.index(), value);
      case ObjectNode object -> object.set(spot.key(), value);
      default -> throw new IllegalStateException("A JSON value lies in an array or an object");
    }
  }

  private ArrayNode siblingsOf(JsonSpot spot) {
    return (ArrayNode) copyOf(requireNonNull(spot.parent()));
  }

  private int indexOf(JsonSpot spot) {
    return Iterables.indexOf(siblingsOf(spot), Equivalence.identity().equivalentTo(copyOf(spot)));
  }
}
