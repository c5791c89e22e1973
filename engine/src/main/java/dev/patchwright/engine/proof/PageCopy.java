package dev.patchwright.engine.proof;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import com.google.common.base.Equivalence;
import com.google.common.collect.Iterables;
import com.google.common.collect.Ordering;
import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Markup;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** A copy of a page that a probe may change. It is addressed by the parts of the original. */
final class PageCopy {
  /** Attributes that say what an element is, not what it holds. */
  private static final Set<String> STRUCTURAL =
      Set.of(
          "class", "property", "itemprop", "itemtype", "rel", "type", "role", "colspan", "rowspan");

  private static final Set<String> UNSEEN = Set.of("script", "style", "noscript");
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private final IndexedPage original;
  private final Document document;
  private final List<Element> elements;
  private final Map<JsonSpot, JsonNode> nodes = new HashMap<>();
  private final Set<EmbeddedJson> changedJson = new LinkedHashSet<>();

  PageCopy(IndexedPage original) {
    this.original = original;
    document = original.document().clone();
    elements = document.stream().toList();
  }

  static Page renamed(IndexedPage original, Renaming renaming) {
    if (original.json().stream().anyMatch(json -> json.kind() == EmbeddedJson.Kind.DOCUMENT)) {
      return original.page().withHtml(renaming.apply(original.page().body().utf8()));
    }
    Document copy = original.document().clone();
    rename(copy, renaming);
    return original.page().withHtml(Markup.lossless(copy));
  }

  /** Gives the slot the digits of another text, which has as many. */
  void setDigits(Slot slot, String text) {
    PrimitiveIterator.OfInt digits = DIGIT.retainFrom(text).chars().iterator();
    Element element = copyOf(slot.element());
    switch (slot) {
      case Slot.Attribute attribute ->
          element.attr(attribute.name(), withDigits(element.attr(attribute.name()), digits));
      case Slot.OwnText _ ->
          element.textNodes().forEach(node -> node.text(withDigits(node.getWholeText(), digits)));
      case Slot.Text _ ->
          element.nodeStream(TextNode.class).toList().stream()
              .filter(node -> !UNSEEN.contains(requireNonNull(node.parentNode()).normalName()))
              .forEach(node -> node.text(withDigits(node.getWholeText(), digits)));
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
      copyOf(slot.element()).empty();
    } else {
      copyOf(slot.element()).remove();
    }
  }

  void remove(Region region) {
    switch (region) {
      case Region.Run run -> nodesOf(run).forEach(Node::remove);
      case Region.InJson(JsonSpot spot) -> siblingsOf(spot).remove(indexOf(spot));
    }
  }

  /** Puts a renamed twin of the region after it. */
  void repeat(Region region, Renaming renaming) {
    switch (region) {
      case Region.Run run -> {
        List<Node> model = nodesOf(run);
        List<Node> twin = model.stream().map(Node::clone).toList();
        twin.forEach(node -> rename(node, renaming));
        twin.reversed().forEach(model.getLast()::after);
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
      Node last = nodesOf(target).getLast();
      nodesOf(run).reversed().forEach(last::after);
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
      Element holder = copyOf(json.element());
      switch (json.kind()) {
        case DOCUMENT -> {
          return original.page().withHtml(text);
        }
        case ATTRIBUTE -> holder.attr(json.name(), text);
        case SCRIPT, LITERAL, QUOTED -> splice(holder, json, text);
      }
    }
    return original.page().withHtml(Markup.lossless(document));
  }

  private static void splice(Element script, EmbeddedJson json, String text) {
    String code = script.data();
    String written = text;
    if (json.kind() == EmbeddedJson.Kind.QUOTED) {
      char quote = code.charAt(json.start());
      written =
          quote + text.replace("\\", "\\\\").replace(String.valueOf(quote), "\\" + quote) + quote;
    }
    script
        .empty()
        .appendChild(
            new DataNode(
                code.substring(0, json.start())
                    + written.replace("<", "\\u003c")
                    + code.substring(json.end())));
  }

  private static void rename(Node root, Renaming renaming) {
    root.traverse(
        (node, _) -> {
          switch (node) {
            case TextNode text -> text.text(renaming.apply(text.getWholeText()));
            case DataNode data -> data.setWholeData(renaming.apply(data.getWholeData()));
            case Element element when element.attributesSize() > 0 ->
                element.attributes().asList().stream()
                    .filter(
                        attribute ->
                            !STRUCTURAL.contains(attribute.getKey())
                                && !(element.nameIs("meta") && attribute.getKey().equals("name")))
                    .forEach(
                        attribute ->
                            element
                                .attributes()
                                .put(attribute.getKey(), renaming.apply(attribute.getValue())));
            default -> {}
          }
        });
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
  private List<Node> nodesOf(Region.Run run) {
    Element last = copyOf(run.elements().getLast());
    List<Node> found = new ArrayList<>();
    Node node = copyOf(run.head());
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

  private Element copyOf(Element element) {
    return elements.get(original.ordinal(element));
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
        .forEach(
            child ->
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
