package dev.patchwright.engine.locate;

import org.jsoup.nodes.Element;

/** A string that a parser can read from a page. Its white space is collapsed. */
public sealed interface Slot {
  /** The element that holds the string; for embedded JSON, the one that holds the JSON. */
  Element element();

  String text();

  /** All the text under an element, but for scripts and styles. */
  record Text(Element element, String text) implements Slot {}

  /** The text directly in an element, without that of its child elements. */
  record OwnText(Element element, String text) implements Slot {}

  record Attribute(Element element, String name, String text) implements Slot {}

  /** A string, number or boolean in embedded JSON. */
  record JsonLeaf(JsonSpot spot, String text) implements Slot {
    @Override
    public Element element() {
      return spot.source().element();
    }
  }
}
