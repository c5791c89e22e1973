package dev.patchwright.engine.locate;

import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A part of a page that may hold one record. */
public sealed interface Region {
  /** One element, or several siblings in a row, such as a {@code dt} and its {@code dd}. */
  record Run(List<Element> elements) implements Region {
    public Run {
      elements = List.copyOf(elements);
    }

    public Element head() {
      return elements.getFirst();
    }
  }

  /** An object or array of embedded JSON. */
  record InJson(JsonSpot spot) implements Region {}

  static Run of(Element element) {
    return new Run(List.of(element));
  }

  /** The smallest region that holds the place. */
  static Region around(Place place) {
    return around(place.slot());
  }

  static Region around(Slot slot) {
    return slot instanceof Slot.JsonLeaf leaf ? new InJson(leaf.spot()) : of(slot.element());
  }

  /** Each element of a run as a region of its own. */
  default List<Region> parts() {
    return this instanceof Run(List<Element> run) && run.size() > 1
        ? run.stream().<Region>map(Region::of).toList()
        : List.of(this);
  }

  /** The way to the region, whatever its position: {@code li<ul<body<...}, or {@code .jobs[]}. */
  default String lineage() {
    return switch (this) {
      case InJson(JsonSpot spot) -> spot.pattern();
      case Run run -> {
        StringBuilder tags = new StringBuilder(run.head().normalName());
        for (Element above = run.head().parent();
            above != null && !(above instanceof Document);
            above = above.parent()) {
          tags.append('<').append(above.normalName());
        }
        yield tags.toString();
      }
    };
  }

  /** The next larger region; empty at the root of the document or of the JSON. */
  default Optional<Region> parent() {
    return switch (this) {
      case Run run -> Optional.ofNullable(run.head().parent()).map(Region::of);
      case InJson json -> Optional.ofNullable(json.spot().parent()).map(InJson::new);
    };
  }
}
