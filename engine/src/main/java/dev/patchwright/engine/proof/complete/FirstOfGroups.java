package dev.patchwright.engine.proof.complete;

import dev.patchwright.core.proof.Proof;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.proof.trace.Columns;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Catches a parser that takes groups for rows, and so reads only the first row of each. The others
 * lie inside its records' parts of the page, where no search for skipped rows looks.
 */
record FirstOfGroups(Trial trial) {
  private static final Set<String> ROW_TAGS = Set.of("li", "tr", "article");

  void check() {
    if (trial.habits().before().filter(before -> unread(before).isPresent()).isEmpty()) {
      unread(trial.sources())
          .ifPresent(row ->
              trial.doubt(
                  Proof.Name.COMPLETE,
                  null,
                  "The parser reads one row of a group and leaves out others like it, such as %s. If they belong, confirm one."
                      .formatted(trial.quote(trial.page().text(row)))));
    }
  }

  private Optional<Element> unread(Sources sources) {
    return IntStream.range(0, sources.oneThing() ? 0 : sources.rows().size())
        .filter(sources::hasOwnRow)
        .mapToObj(record -> unread(sources, record))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Element> unread(Sources sources, int record) {
    List<List<Place>> values =
        trial.readFields().stream()
            .map(field -> sources.of(record, field))
            .filter(source -> source.way() == Sources.Way.OWN && !source.places().isEmpty())
            .map(Sources.Source::places)
            .toList();
    return trial.evidence().key().fields().stream()
        .flatMap(field -> sources.of(record, field).places().stream().limit(1))
        .flatMap(place -> innerRow(sources, record, place).stream())
        .flatMap(row -> twin(sources, row, slotsIn(sources, row, values), values.size()).stream())
        .findFirst();
  }

  /** The row that holds the place, if the record's part of the page is more than that row. */
  private static Optional<Element> innerRow(Sources sources, int record, Place place) {
    return Stream.iterate(place.element(), Objects::nonNull, Element::parent)
        .filter(element -> ROW_TAGS.contains(element.normalName()))
        .findFirst()
        .filter(row ->
            row.parent() != null
                && sources.owner(Region.of(row.parent())).equals(OptionalInt.of(record)));
  }

  private static List<Slot> slotsIn(Sources sources, Element row, List<List<Place>> values) {
    return values.stream()
        .flatMap(places ->
            places.stream().filter(place -> sources.page().contains(row, place.element())).limit(1))
        .map(Place::slot)
        .toList();
  }

  /** A sibling with the same slots, where the row holds all fields but a heading's. */
  private static Optional<Element> twin(Sources sources, Element row, List<Slot> read, int fields) {
    if (read.size() < Math.max(2, fields - 1)) {
      return Optional.empty();
    }
    Columns own = sources.columns(Region.of(row));
    return row.siblingElements().stream()
        .filter(other -> Regions.alike(row, other))
        .filter(other -> {
          Columns theirs = sources.columns(Region.of(other));
          return read.stream()
              .allMatch(slot ->
                  own.address(slot).stream()
                      .anyMatch(address -> !theirs.byTags(address.byTags()).isEmpty()));
        })
        .findFirst();
  }
}
