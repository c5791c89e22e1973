package dev.patchwright.engine.drift.survey;

import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Labels;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * Where a value stands in its record, in terms that hold for every record and every fetch.
 *
 * @param path the markup just around it, and the attribute or JSON path
 * @param label its column's header or the like; failing that, its position among like siblings
 */
public record Home(String path, String label) {
  private static final int LEVELS = 3;
  private static final Pattern OWN_CLASS = Pattern.compile("[^<]*<[^.<]*\\.");
  private static final Pattern NAMED = Pattern.compile("^(@[^<]*|)<[^.]*(\\.[^<]*)");

  static Home of(IndexedPage page, Slot slot, Region region) {
    return switch (slot) {
      case Slot.JsonLeaf leaf -> new Home(jsonPath(leaf.spot()), "");
      case Slot.Attribute attribute -> of(page, slot, region, "@" + attribute.name());
      case Slot.Text _, Slot.OwnText _ -> of(page, slot, region, "");
    };
  }

  /**
   * Its attribute and nearest class, which outlast other tags and nesting; empty where it has no
   * class.
   */
  public String name() {
    Matcher named = NAMED.matcher(path);
    return named.find()
        ? named.group(1) + named.group(2) + (labelled() ? label : label.replaceAll("#0", ""))
        : "";
  }

  /** Whether the class in its {@link #name} is the element's own, and not an ancestor's. */
  public boolean hasOwnClass() {
    return OWN_CLASS.matcher(path).lookingAt();
  }

  public boolean labelled() {
    return !label.isEmpty() && !label.startsWith("#");
  }

  private static Home of(IndexedPage page, Slot slot, Region region, String attribute) {
    StringBuilder path = new StringBuilder(attribute);
    StringBuilder position = new StringBuilder();
    Element element = slot.element();
    // The row's own classes are left out: they say "odd", "first" or "featured".
    for (int level = 0; level < LEVELS && element != null && !isTop(element, region); level++) {
      path.append('<').append(Markings.signature(element));
      position.append('#').append(position(element));
      element = element.parent();
    }
    return new Home(path.toString(), Labels.of(page, slot).orElseGet(position::toString));
  }

  private static boolean isTop(Element element, Region region) {
    return element.nameIs("body")
        || element.nameIs("head")
        || (region instanceof Region.Run run && run.head().equals(element));
  }

  /**
   * Among the siblings of its tag and class. Far down a list, positions no longer tell things
   * apart.
   */
  private static int position(Element element) {
    int position = 0;
    Element sibling = element.previousElementSibling();
    for (int steps = 0;
        sibling != null && steps < 32;
        steps++, sibling = sibling.previousElementSibling()) {
      position +=
          sibling.nameIs(element.normalName())
                  && (element.nameIs("td") || sibling.className().equals(element.className()))
              ? 1
              : 0;
    }
    return position;
  }

  /** JSON-LD is told by its types, since sites regroup and reorder its blocks freely. */
  private static String jsonPath(JsonSpot spot) {
    String path = "";
    for (JsonSpot step = spot; step != null; step = step.parent()) {
      JsonSpot parent = step.parent();
      boolean top =
          parent == null
              || (step.index() >= 0 && (parent.parent() == null || parent.key().equals("@graph")));
      if (top && step.node().has("@type")) {
        return step.node().get("@type") + path;
      }
      path = step.key().isEmpty() ? path : "." + step.key() + path;
    }
    return spot.source().name() + path;
  }
}
