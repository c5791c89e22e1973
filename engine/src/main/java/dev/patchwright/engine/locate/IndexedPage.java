package dev.patchwright.engine.locate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Value;
import dev.patchwright.dom.Html;
import dev.patchwright.dom.Url;
import dev.patchwright.engine.locate.Place.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * A parsed page that answers where a value is. It is shared between threads, so nobody may change
 * its document: write a {@link Revision} of it. Each index is built at its first use.
 */
public final class IndexedPage {
  private final Page page;
  private final Document document;
  private final Outline outline;
  private final Optional<Url> base;
  private final Supplier<List<EmbeddedJson>> json;
  private final Supplier<List<Slot>> strings = Suppliers.memoize(this::readStrings);
  private final ValueIndex values;
  private final Families families = new Families();
  private final Map<String, List<Place>> found = new ConcurrentHashMap<>();

  IndexedPage(Page page) {
    this.page = page;
    document = Html.parse(page.body().toByteArray(), page.charset());
    outline = new Outline(document);
    base = Url.parse(page.url());
    json = Suppliers.memoize(() -> JsonFinder.find(page, document, outline.elements()));
    values = new ValueIndex(this, outline);
  }

  public static IndexedPage of(Page page) {
    return PageCache.get(page);
  }

  void buildIndexes() {
    values.buildAll();
  }

  public Page page() {
    return page;
  }

  public Document document() {
    return document;
  }

  /** In document order, so that an element's index is its ordinal in a trace. */
  public List<Element> elements() {
    return outline.elements();
  }

  public int ordinal(Element element) {
    return outline.ordinal(element);
  }

  /** The element and its descendants, in document order. */
  public List<Element> subtree(Element element) {
    return elements().subList(ordinal(element), outline.lastDescendant(element) + 1);
  }

  /** Whether the inner element is the outer one or lies below it. */
  public boolean contains(Element outer, Element inner) {
    int ordinal = ordinal(inner);
    return ordinal(outer) <= ordinal && ordinal <= outline.lastDescendant(outer);
  }

  /**
   * Cheerio's text, collapsed, and without that of {@code script}, {@code style} and {@code
   * noscript}.
   */
  public String text(Element element) {
    return outline.text(element);
  }

  /** What the region says, for a message. */
  public String text(Region region) {
    return switch (region) {
      case Region.Run run -> run.elements().stream().map(this::text).collect(joining(" "));
      case Region.InJson(JsonSpot spot) ->
          spot.leaves().stream().map(Slot::text).collect(joining(" | "));
    };
  }

  /** The length of {@link #text(Element)}, without making it. */
  public int textLength(Element element) {
    return outline.textLength(element);
  }

  /** Where a browser starts a new line or cell inside {@link Place#written}. */
  public IntStream lineBreaks(Place place) {
    if (!(place.slot() instanceof Slot.Text) || place.element().firstElementChild() == null) {
      return IntStream.empty();
    }
    int offset = outline.textStart(place.element());
    return outline.lineBreaks(offset + place.start(), offset + place.end());
  }

  public String ownText(Element element) {
    return Outline.ownText(element);
  }

  /** {@code new URL(link, page.url).href}. */
  public Optional<String> resolve(String link) {
    return base.flatMap(url -> url.resolve(link)).map(Url::href);
  }

  /** Whether the page is a JSON document, and no HTML. */
  public boolean isJson() {
    return !json().isEmpty() && json().getFirst().kind() == EmbeddedJson.Kind.DOCUMENT;
  }

  public List<EmbeddedJson> json() {
    return json.get();
  }

  /**
   * Every attribute and every leaf of embedded JSON. An attribute that is JSON gives its leaves.
   */
  public List<Slot> strings() {
    return strings.get();
  }

  /** Every place of the value, or of each of its items, in page order. */
  public List<Place> find(Value value) {
    List<String> items = value.plainItems();
    return items.size() == 1
        ? find(items.getFirst())
        : inOrder(items.stream().distinct().flatMap(item -> find(item).stream()));
  }

  /**
   * Every place of the value in any {@link Spelling} but {@code NEAR}, in page order. It starts and
   * ends where a word or a text node does: "art" is not in "party".
   */
  public List<Place> find(String value) {
    List<Place> known = found.get(value);
    return known != null
        ? known
        : found.computeIfAbsent(
            Texts.collapse(value), plain -> new Places(values.find(plain), this::position));
  }

  /**
   * The places of the value that lie in the region. This stays quick for a value that every row
   * has.
   */
  public List<Place> find(String value, Region region) {
    return within(find(value), region);
  }

  /** Those of the places that lie in the region; quick for a list that {@link #find} gave. */
  public List<Place> within(List<Place> places, Region region) {
    return switch (region) {
      case Region.InJson(JsonSpot spot) -> {
        int ordinal = ordinal(spot.source().element());
        yield between(
            places,
            position(ordinal, Integer.MIN_VALUE + spot.order()),
            position(ordinal, Integer.MIN_VALUE + spot.lastOrder()));
      }
      case Region.Run(List<Element> run) -> {
        List<Place> inside =
            between(
                places,
                position(ordinal(run.getFirst()), Integer.MIN_VALUE),
                position(outline.lastDescendant(run.getLast()), Integer.MAX_VALUE));
        List<Place> loose = run.size() == 1 ? List.of() : looseText(places, run);
        yield loose.isEmpty()
            ? inside
            : Stream.concat(
                    loose.stream().filter(place -> place.slot() instanceof Slot.Text),
                    inside.stream())
                .toList();
      }
    };
  }

  /** Whole slots that resemble the value, the most similar first. */
  public List<Place> findNear(String value) {
    return values.findNear(value);
  }

  /**
   * The region's texts, own texts, attributes and JSON leaves. A text is listed at its innermost
   * element.
   */
  public List<Slot> slots(Region region) {
    return switch (region) {
      case Region.InJson(JsonSpot spot) -> List.copyOf(spot.leaves());
      case Region.Run(List<Element> run) ->
          run.stream().flatMap(top -> subtree(top).stream()).<Slot>mapMulti(this::slotsOf).toList();
    };
  }

  Families families() {
    return families;
  }

  private void slotsOf(Element element, Consumer<Slot> slots) {
    int length = textLength(element);
    Element child = element.firstElementChild();
    if (length > 0 && (child == null || textLength(child) < length)) {
      slots.accept(new Slot.Text(element, text(element)));
      String own = child == null ? "" : ownText(element);
      if (!own.isEmpty() && own.length() < length) {
        slots.accept(new Slot.OwnText(element, own));
      }
    }
    Slots.attributesOf(element).forEach(slots);
  }

  private List<Slot> readStrings() {
    SetMultimap<Element, String> jsonAttributes = HashMultimap.create();
    List<Slot> leaves = new ArrayList<>();
    for (EmbeddedJson embedded : json()) {
      leaves.addAll(embedded.root().leaves());
      if (embedded.kind() == EmbeddedJson.Kind.ATTRIBUTE) {
        jsonAttributes.put(embedded.element(), embedded.name());
      }
    }
    List<Slot> slots = new ArrayList<>();
    for (Element element : elements()) {
      for (Slot.Attribute slot : Slots.attributesOf(element)) {
        if (!jsonAttributes.containsEntry(element, slot.name())) {
          slots.add(slot);
        }
      }
    }
    slots.addAll(leaves);
    return List.copyOf(slots);
  }

  /** In the order that {@link #within} needs. */
  public List<Place> inOrder(Stream<Place> places) {
    return new Places(places.toList(), this::position);
  }

  /**
   * The bare text between and after a run's elements belongs to it, but is held by their parent.
   */
  private List<Place> looseText(List<Place> places, List<Element> run) {
    Element parent = requireNonNull(run.getFirst().parent());
    Element next = run.getLast().nextElementSibling();
    int offset = outline.textStart(parent);
    int from = Math.max(0, outline.textStart(run.getFirst()) - offset);
    int to = next == null ? textLength(parent) : outline.textStart(next) - offset;
    return between(places, position(ordinal(parent), from), position(ordinal(parent), to - 1));
  }

  private List<Place> between(List<Place> places, long from, long to) {
    return places instanceof Places sorted
        ? sorted.between(from, to)
        : places.stream()
            .filter(place -> from <= position(place) && position(place) <= to)
            .toList();
  }

  private long position(Place place) {
    return position(
        ordinal(place.element()),
        place.slot() instanceof Slot.JsonLeaf leaf
            ? Integer.MIN_VALUE + leaf.spot().order()
            : place.start());
  }

  private static long position(int ordinal, int within) {
    return ((long) ordinal << 32) + within;
  }
}
