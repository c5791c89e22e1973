package dev.patchwright.engine.locate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** What can be said of a slot without its page. */
public final class Slots {
  private static final Set<String> STYLING =
      Set.of(
          "class",
          "style",
          "width",
          "height",
          "sizes",
          "viewbox",
          "viewBox",
          "colspan",
          "rowspan",
          "tabindex");
  private static final Set<String> DRAWING = Set.of("d", "points", "transform");

  private static final Set<String> UNSEEN = Set.of("script", "style", "noscript");
  private static final Set<String> ON_A_NEW_LINE =
      Set.of(
          "br",
          "hr",
          "p",
          "div",
          "li",
          "tr",
          "td",
          "th",
          "dt",
          "dd",
          "h1",
          "h2",
          "h3",
          "h4",
          "h5",
          "h6",
          "blockquote",
          "address",
          "section",
          "header",
          "footer");
  private static final Set<String> STRIKING_TAGS = Set.of("s", "del", "strike");

  /** Whole classes only: {@code hover:line-through} strikes nothing out. */
  private static final Pattern STRIKING_CLASS =
      Pattern.compile(
          "(?i)(?<!\\S)(?:[\\w-]*[_-])?(?:line-?through|strike-?through|text-strike)(?!\\S)|(?<!\\S)strike(?!\\S)");

  private static final Pattern FORMER =
      Pattern.compile("(?i)(?<![a-z])(?:prev|prior|old|former|last|was|orig)");
  private static final int STRIKING_LEVELS = 3;

  private Slots() {}

  /** Whether the element's text is no part of the page's. */
  public static boolean isUnseen(Element element) {
    return UNSEEN.contains(element.normalName());
  }

  /** Whether a browser sets the element apart from the text around it. */
  public static boolean breaksLine(Element element) {
    return ON_A_NEW_LINE.contains(element.normalName());
  }

  /** Whether the slot is text that is struck out, as a former price is. */
  public static boolean isStruck(Slot slot) {
    Element element =
        slot instanceof Slot.Text || slot instanceof Slot.OwnText ? slot.element() : null;
    for (int level = 0;
        element != null && level < STRIKING_LEVELS;
        level++, element = element.parent()) {
      if (STRIKING_TAGS.contains(element.normalName())
          || element.attr("style").contains("line-through")
          || (element.hasAttr("class") && STRIKING_CLASS.matcher(element.className()).find())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the slot's key or class says that it holds what was true before. */
  public static boolean isFormer(Slot slot) {
    return FORMER.matcher(nameOf(slot) + " " + slot.element().className()).find();
  }

  /** The attribute's name or the JSON key; empty for text. */
  public static String nameOf(Slot slot) {
    return switch (slot) {
      case Slot.Attribute attribute -> attribute.name();
      case Slot.JsonLeaf leaf ->
          leaf.spot().index() >= 0 ? requireNonNull(leaf.spot().parent()).key() : leaf.spot().key();
      case Slot.Text _, Slot.OwnText _ -> "";
    };
  }

  /** Whether the slot says how an element looks, and seldom anything else. */
  public static boolean isStyling(Slot slot) {
    return slot instanceof Slot.Attribute attribute && STYLING.contains(attribute.name());
  }

  /** The parts of a slot that may be addresses: all of an href, each item of a srcset. */
  public static List<Place> linksIn(Slot slot) {
    return LinkIndex.linksIn(slot);
  }

  /** An element's attributes, but for blank ones, drawings and inlined files. */
  public static List<Slot.Attribute> attributesOf(Element element) {
    if (element.attributesSize() == 0) {
      return List.of();
    }
    List<Slot.Attribute> slots = new ArrayList<>();
    element
        .attributes()
        .forEach(attribute -> {
          String value = attribute.getValue();
          boolean inlinedFile = value.length() > 400 && value.startsWith("data:");
          String text =
              inlinedFile || DRAWING.contains(attribute.getKey()) ? "" : Texts.collapse(value);
          if (!text.isEmpty()) {
            slots.add(new Slot.Attribute(element, attribute.getKey(), text));
          }
        });
    return List.copyOf(slots);
  }
}
