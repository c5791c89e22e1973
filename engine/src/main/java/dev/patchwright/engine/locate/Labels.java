package dev.patchwright.engine.locate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** What a page calls a slot. */
public final class Labels {
  private static final List<String> NAMING_ATTRIBUTES =
      List.of("itemprop", "property", "name", "data-label");
  private static final int LEVELS = 4;
  private static final int LONGEST = 60;

  private Labels() {}

  /**
   * The JSON key, the column's header, the term before a {@code dd}, or a naming attribute such as
   * {@code itemprop}, on the slot's element or just above it.
   */
  public static Optional<String> of(IndexedPage page, Slot slot) {
    if (slot instanceof Slot.JsonLeaf) {
      return Optional.of(Slots.nameOf(slot));
    }
    Element element = slot.element();
    for (int level = 0; element != null && level < LEVELS; level++, element = element.parent()) {
      String label = labelOf(page, element);
      if (!label.isEmpty() && label.length() <= LONGEST) {
        return Optional.of(label);
      }
    }
    return Optional.empty();
  }

  private static String labelOf(IndexedPage page, Element element) {
    for (String attribute : NAMING_ATTRIBUTES) {
      if (element.hasAttr(attribute) && !element.nameIs("a")) {
        return element.attr(attribute);
      }
    }
    Element previous = element.previousElementSibling();
    if (element.nameIs("dd") && previous != null && previous.nameIs("dt")) {
      return previous.firstElementChild() == null ? page.text(previous) : "";
    }
    if (!element.nameIs("td")) {
      return "";
    }
    boolean pair =
        previous != null
            && previous.nameIs("th")
            && requireNonNull(element.parent()).childrenSize() == 2;
    return header(element)
        .or(() -> Optional.ofNullable(pair ? previous : null))
        .map(page::text)
        .orElse("");
  }

  /** Only where the header has as many cells as the row: spans make any other answer a guess. */
  private static Optional<Element> header(Element cell) {
    Element row = requireNonNull(cell.parent());
    Element table = row.parent() == null ? null : row.parent().parent();
    Element section = table == null ? null : table.firstElementChild();
    while (section != null && (section.nameIs("caption") || section.nameIs("colgroup"))) {
      section = section.nextElementSibling();
    }
    Element head =
        section == null
            ? null
            : section.nameIs("thead") ? section.lastElementChild() : section.firstElementChild();
    if (head == null || head.equals(row) || head.childrenSize() != row.childrenSize()) {
      return Optional.empty();
    }
    boolean heading =
        requireNonNull(section).nameIs("thead") || head.child(head.childrenSize() - 1).nameIs("th");
    return heading ? Optional.of(head.child(cell.elementSiblingIndex())) : Optional.empty();
  }
}
