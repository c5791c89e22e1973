package dev.patchwright.engine.induce.single.subject;

import static java.util.Comparator.comparingDouble;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Keyed;
import dev.patchwright.engine.induce.reading.LinkedData;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.select.Selector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Lists a page's meta tags and JSON-LD properties. */
public final class NamedSlots {
  private static final int DEEPEST = 4;
  private static final Pattern STANDARD_META =
      Pattern.compile("(?i)(?:og|twitter|article|product):.*|description|author|keywords");

  /** Items that stand beside the page's subject, and describe the site or a part of the page. */
  private static final Set<String> SUPPORTING_TYPES =
      Set.of(
          "WebSite",
          "Organization",
          "NewsMediaOrganization",
          "BreadcrumbList",
          "ItemList",
          "ImageObject",
          "VideoObject",
          "Person",
          "SiteNavigationElement",
          "Review",
          "Comment");

  private NamedSlots() {}

  static List<NamedSlot> of(Subject subject) {
    List<NamedSlot> slots = new ArrayList<>();
    LinkedData.itemsOf(subject.scope()).forEach((type, item) -> linked(type, item, subject, slots));
    Set<String> seen = new HashSet<>();
    for (Element meta : subject.tagged("meta")) {
      for (String naming : List.of("property", "name")) {
        String name = meta.attr(naming);
        if (!name.isEmpty() && seen.add(naming + name)) {
          tag(subject, meta, naming, meta.hasAttr("content") ? "content" : "value")
              .ifPresent(slots::add);
        }
      }
    }
    subject.tagged("link").stream()
        .filter(link -> link.attr("rel").equals("canonical"))
        .findFirst()
        .flatMap(link -> tag(subject, link, "rel", "href"))
        .ifPresent(slots::add);
    return slots;
  }

  /** Where schema.org would put a field that this page does not state, and the next one may. */
  public static Optional<Reading> expected(Subject subject, String field, boolean many) {
    return Topic.of(field)
        .map(Topic::property)
        .filter(property -> !property.isEmpty())
        .map(property -> withImpliedKey(Splitter.on('.').splitToList(property)))
        .flatMap(keys ->
            LinkedData.itemsOf(subject.scope()).keySet().stream()
                .filter(type -> costOf(type) < 1)
                .min(comparingDouble(NamedSlots::costOf))
                .map(type -> Reading.of(new Keyed(type, keys, true, many))))
        .filter(reading -> reading.items(subject.scope()).isEmpty());
  }

  private static Optional<NamedSlot> tag(
      Subject subject, Element tag, String naming, String attribute) {
    String name = tag.attr(naming);
    String css = "%s[%s=%s]".formatted(tag.normalName(), naming, Css.string(name));
    Take take = new Take.Attribute(attribute);
    List<Hop> path = List.of(new Hop.Find(new Selector(css, 0)));
    List<String> texts =
        subject.select(css, subject.tagged(tag.normalName())).stream().map(take::from).toList();
    double cost = STANDARD_META.matcher(name).matches() ? 1 : 1.6;
    return texts.isEmpty() || texts.getFirst().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new NamedSlot(
                name, new Nodes(path, take, false), new Nodes(path, take, true), texts, cost));
  }

  private static void linked(
      LinkedData type, JsonNode item, Subject subject, List<NamedSlot> slots) {
    Set<List<String>> paths = new LinkedHashSet<>();
    collectPaths(item, List.of(), paths);
    for (List<String> path : paths) {
      List<String> keys = withImpliedKey(path);
      List<String> named =
          keys.size() > 1 && Keyed.IMPLIED.contains(keys.getLast())
              ? keys.subList(0, keys.size() - 1)
              : keys;
      String name = nameOf(type, String.join(".", named));
      double cost = costOf(type) + 0.2 * (named.size() - 1) + (keys.contains("@id") ? 1 : 0);
      if (keys.size() > 1
          && keys.getLast().equals("name")
          && paths.contains(withLast(keys, "text"))) {
        // A step's name is often its text cut short.
        cost += 1;
      }
      Keyed decoded = new Keyed(type, keys, true, true);
      List<String> texts = decoded.read(subject.scope());
      List<String> raw = Keyed.valuesAt(item, keys);
      if (!texts.isEmpty()) {
        slots.add(new NamedSlot(name, new Keyed(type, keys, true, false), decoded, texts, cost));
      }
      if (!raw.equals(texts)) {
        slots.add(
            new NamedSlot(
                name,
                new Keyed(type, keys, false, false),
                new Keyed(type, keys, false, true),
                raw,
                cost + 0.3));
      }
    }
  }

  /** The name of an organization is not the name of the page's subject. */
  private static String nameOf(LinkedData type, String path) {
    if (type.name().equals("ImageObject") && path.matches("url|contentUrl")) {
      return "image";
    }
    return SUPPORTING_TYPES.contains(type.name()) ? type.name() + "." + path : path;
  }

  private static double costOf(LinkedData type) {
    if (SUPPORTING_TYPES.contains(type.name())) {
      return 2.6;
    }
    if (type.name().endsWith("Page")) {
      return 1.6;
    }
    // Beside a recipe or a product, an article is the post around it, with an editor's headline.
    return type.name().equals(LinkedData.ARTICLE) ? 0.9 : 0.4;
  }

  /** On the next page, the author that is a string here may be a person with a name. */
  private static List<String> withImpliedKey(List<String> path) {
    String implied =
        switch (path.getLast()) {
          case "author", "creator", "brand", "publisher" -> "name";
          case "image", "logo" -> "url";
          case "recipeInstructions" -> "text";
          default -> "";
        };
    return implied.isEmpty() ? path : plus(path, implied);
  }

  private static void collectPaths(JsonNode node, List<String> path, Set<List<String>> paths) {
    if (node.isArray()) {
      node.forEach(item -> collectPaths(item, path, paths));
    } else if (node.hasNonNull("itemListElement")) {
      collectPaths(node.path("itemListElement"), path, paths);
    } else if (node.isObject() && path.size() < DEEPEST) {
      node.forEachEntry((key, value) -> {
        if (!key.equals("@type") && !key.equals("@context")) {
          collectPaths(value, plus(path, key), paths);
        }
      });
    } else if (node.isValueNode() && !path.isEmpty()) {
      paths.add(path);
    }
  }

  private static List<String> withLast(List<String> path, String key) {
    return plus(path.subList(0, path.size() - 1), key);
  }

  private static List<String> plus(List<String> path, String key) {
    return Stream.concat(path.stream(), Stream.of(key)).toList();
  }
}
