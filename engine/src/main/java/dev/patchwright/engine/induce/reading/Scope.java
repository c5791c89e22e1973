package dev.patchwright.engine.induce.reading;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What a reading starts from: the whole page, one row's element, or one item of embedded JSON. */
public final class Scope {
  private static final int MOST_PARTS = 15;

  private final Page page;
  private final Document document;
  private final Element element;
  private final JsonNode json;
  private final Memory memory;

  /** What all scopes of one page share, so that nothing page-wide is worked out for each row. */
  private static final class Memory {
    final Map<Object, JsonNode> documents = new HashMap<>();
    final Map<Take, Map<Element, String>> taken = new HashMap<>();
    final Map<Hop, Map<List<Element>, List<Element>>> followed = new HashMap<>();
    final Map<Element, List<Element>> struck = new HashMap<>();
    final Map<String, Css> selectors = new HashMap<>();
    final Map<String, List<Element>> matches = new HashMap<>();
    final Map<String, List<String>> texts = new HashMap<>();
    final Map<Hop, Map<Element, Element>> lookups = new HashMap<>();
  }

  private Scope(Page page, Document document, Element element, JsonNode json, Memory memory) {
    this.page = page;
    this.document = document;
    this.element = element;
    this.json = json;
    this.memory = memory;
  }

  /** The whole page. It and the scopes made from it are for one thread. */
  public static Scope of(Page page, Document document) {
    return new Scope(page, document, document, MissingNode.getInstance(), new Memory());
  }

  public Scope at(Element row) {
    return new Scope(page, document, row, json, memory);
  }

  public Scope at(JsonNode item) {
    return new Scope(page, document, element, item, memory);
  }

  public Page page() {
    return page;
  }

  public Document document() {
    return document;
  }

  public Element element() {
    return element;
  }

  public JsonNode json() {
    return json;
  }

  /** Many readings share the start of their paths, and each step is taken once. */
  List<Element> follow(Hop hop, List<Element> from) {
    return memory
        .followed
        .computeIfAbsent(hop, _ -> new HashMap<>())
        .computeIfAbsent(from, _ -> hop.from(from, this));
  }

  /** Many paths lead to one element, and its text is worked out once. */
  public String take(Take take, Element from) {
    return memory
        .taken
        .computeIfAbsent(take, _ -> new HashMap<>())
        .computeIfAbsent(from, take::from);
  }

  /** What is struck out at or near the top of an element, as a former price is. */
  public List<Element> struckIn(Element top) {
    return memory.struck.computeIfAbsent(
        top, _ -> top.stream().limit(MOST_PARTS).filter(Scope::startsStrike).toList());
  }

  private static boolean startsStrike(Element element) {
    Element parent = Html.parent(element);
    return Slots.isStruck(new Slot.Text(element, ""))
        && (parent == null || !Slots.isStruck(new Slot.Text(parent, "")));
  }

  public Css css(String selector) {
    return memory.selectors.computeIfAbsent(selector, Css::of);
  }

  /** JSON that is worked out once for the page. The work may itself ask for other JSON. */
  public JsonNode remembered(Object key, Supplier<JsonNode> work) {
    JsonNode known = memory.documents.get(key);
    if (known == null) {
      known = work.get();
      memory.documents.put(key, known);
    }
    return known;
  }

  /** {@code $(selector)}. */
  public List<Element> everywhere(String selector) {
    return memory.matches.computeIfAbsent(selector, _ -> css(selector).select(document));
  }

  public List<String> textsEverywhere(String selector) {
    return memory.texts.computeIfAbsent(
        selector, _ -> everywhere(selector).stream().map(Take.TEXT::from).toList());
  }

  Map<Element, Element> lookup(Hop hop, Supplier<Map<Element, Element>> build) {
    return memory.lookups.computeIfAbsent(hop, _ -> build.get());
  }
}
