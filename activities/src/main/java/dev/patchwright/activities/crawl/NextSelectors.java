package dev.patchwright.activities.crawl;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.core.JsonPointer;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Selectors;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what could take the place of a selector that no longer leads to the next page. */
final class NextSelectors {
  /** A pager is often shown twice, and links to the next page by its number as well. */
  private static final int LINKS_TRIED = 6;

  private static final int SELECTORS_TRIED = 60;

  private NextSelectors() {}

  /** A page of a list, and the address of the one after it. */
  record Turn(IndexedPage from, String to) {}

  /**
   * The sturdiest one that makes every turn.
   *
   * @param last the list's last page, where it was reached; at best the selector finds nothing
   *     there
   */
  static Optional<String> making(List<Turn> turns, @Nullable IndexedPage last) {
    return candidates(turns.getFirst())
        .filter(selector ->
            turns.stream()
                .allMatch(turn ->
                    NextLinks.bySelector(turn.from(), selector).equals(Optional.of(turn.to()))))
        .min(
            comparing(
                selector -> last != null && NextLinks.bySelector(last, selector).isPresent()));
  }

  private static Stream<String> candidates(Turn turn) {
    Selectors selectors =
        new Selectors(label -> label.length() < 30 && !label.matches("(?s).*\\d.*|\\s*"));
    return turn.from().find(turn.to()).stream()
        .filter(Place::whole)
        .limit(LINKS_TRIED)
        .flatMap(place ->
            place.slot() instanceof Slot.JsonLeaf(JsonSpot spot, _)
                ? Stream.of(pointer(spot))
                : selectors.reaching(turn.from().document(), place.element()).stream())
        .sorted(Selector.STURDIEST_FIRST)
        .map(Selector::css)
        .distinct()
        .limit(SELECTORS_TRIED);
  }

  private static Selector pointer(JsonSpot spot) {
    JsonPointer pointer = JsonPointer.empty();
    for (JsonSpot step : spot.steps()) {
      pointer =
          step.index() < 0 ? pointer.appendProperty(step.key()) : pointer.appendIndex(step.index());
    }
    return new Selector(pointer.toString(), 2);
  }
}
