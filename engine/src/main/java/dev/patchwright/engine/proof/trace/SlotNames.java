package dev.patchwright.engine.proof.trace;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Labels;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What a page calls a slot: a column's header, a label, a meta name, a JSON path. */
public final class SlotNames {
  private static final int LONGEST_LABEL = 40;

  /** Keys under which schema.org wraps what could as well be a plain string. */
  private static final Set<String> WRAPPERS =
      Set.of("url", "contentUrl", "name", "text", "@id", "@value", "itemListElement");

  private final IndexedPage page;

  SlotNames(IndexedPage page) {
    this.page = page;
  }

  /** Names that say what the slot means. */
  public Set<String> meanings(Slot slot) {
    if (slot instanceof Slot.JsonLeaf leaf) {
      return Set.of(
          leaf.spot().source().isJsonLd()
              ? linkedData(leaf.spot())
              : "JSON " + leaf.spot().pattern());
    }
    Element element = slot.element();
    String attribute = Slots.nameOf(slot);
    Set<String> names = new LinkedHashSet<>();
    if (element.nameIs("meta") || element.nameIs("link")) {
      if (attribute.equals("content") || attribute.equals("value") || attribute.equals("href")) {
        Stream.of("property", "name", "itemprop", "rel")
            .map(element::attr)
            .filter(name -> !name.isEmpty())
            .forEach(name -> names.add("meta " + name));
      }
      return Collections.unmodifiableSet(names);
    }
    String suffix = attribute.isEmpty() ? "" : " @" + attribute;
    for (Element holder : holders(slot)) {
      if (holder.hasAttr("itemprop")) {
        names.add("itemprop " + holder.attr("itemprop") + suffix);
      }
      if (attribute.isEmpty() && (holder.nameIs("h1") || holder.nameIs("title"))) {
        names.add("<" + holder.normalName() + ">");
      }
    }
    label(slot).ifPresent(label -> names.add("label " + label + suffix));
    return Collections.unmodifiableSet(names);
  }

  /** The meanings, and the classes and ids, which may be about looks only. */
  public Set<String> all(Slot slot) {
    Set<String> names = new LinkedHashSet<>(meanings(slot));
    if (!(slot instanceof Slot.JsonLeaf)) {
      String suffix = slot instanceof Slot.Attribute attribute ? " @" + attribute.name() : "";
      for (Element holder : holders(slot)) {
        holder.classNames().forEach(name -> names.add("." + name + suffix));
        if (!holder.id().isEmpty()) {
          names.add("#" + holder.id() + suffix);
        }
      }
    }
    return names;
  }

  /** The slot's element, and the wrappers around it that hold no other text. */
  private List<Element> holders(Slot slot) {
    List<Element> holders = new ArrayList<>(List.of(slot.element()));
    Element above = slot.element().parent();
    while (above != null
        && slot instanceof Slot.Text
        && page.textLength(above) == slot.text().length()) {
      holders.add(above);
      above = above.parent();
    }
    return holders;
  }

  private Optional<String> label(Slot slot) {
    Element before = slot.element().previousElementSibling();
    boolean labelled =
        before != null
            && page.textLength(before) <= LONGEST_LABEL
            && page.text(before).endsWith(":");
    return (before != null && labelled ? Optional.of(page.text(before)) : Labels.of(page, slot))
        .flatMap(SlotNames::words);
  }

  private static Optional<String> words(String label) {
    String words = label.equals("#") ? label : String.join(" ", Texts.words(label));
    return words.isEmpty() ? Optional.empty() : Optional.of(words);
  }

  /** The path from the outermost typed object, however the site nests and wraps it. */
  private static String linkedData(JsonSpot leaf) {
    String type = typeOf(leaf.source().root());
    List<String> keys = new ArrayList<>();
    for (JsonSpot step : leaf.steps()) {
      if (type.isEmpty() || step.key().equals("mainEntity")) {
        type = typeOf(step);
        keys.clear();
      } else if (step.index() < 0 && (keys.isEmpty() || !WRAPPERS.contains(step.key()))) {
        keys.add(step.key());
      }
    }
    return "JSON-LD " + type + "." + String.join(".", keys);
  }

  private static String typeOf(JsonSpot spot) {
    JsonNode types = spot.node().path("@type");
    String type = (types.isArray() ? types.path(0) : types).asText("");
    return type.endsWith("Article") || type.equals("BlogPosting") ? "Article" : type;
  }
}
