package dev.patchwright.engine.locate;

import static java.util.Comparator.comparingLong;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Places in page order, with their positions at hand, so that those of a region are quickly found.
 */
final class Places extends AbstractList<Place> implements RandomAccess {
  private record Positioned(long position, Place place) {}

  private final Place[] places;
  private final long[] positions;

  Places(Stream<Place> unsorted, ToLongFunction<Place> position) {
    List<Positioned> sorted =
        unsorted
            .map(place -> new Positioned(position.applyAsLong(place), place))
            .sorted(comparingLong(Positioned::position))
            .toList();
    places = sorted.stream().map(Positioned::place).toArray(Place[]::new);
    positions = sorted.stream().mapToLong(Positioned::position).toArray();
  }

  /** From one position to another, both included. */
  List<Place> between(long from, long to) {
    return from > to ? List.of() : subList(firstFrom(from), firstFrom(to + 1));
  }

  private int firstFrom(long position) {
    int low = 0;
    int high = positions.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (positions[middle] < position) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  @Override
  public Place get(int index) {
    return places[index];
  }

  @Override
  public int size() {
    return places.length;
  }
}
