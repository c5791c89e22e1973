package dev.patchwright.engine.locate;

import static java.util.Comparator.comparingLong;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.ToLongFunction;

/**
 * Places in page order, with their positions at hand, so that those of a region are quickly found.
 */
final class Places extends AbstractList<Place> implements RandomAccess {

  private final Place[] places;
  private final long[] positions;

  Places(List<Place> unsorted, ToLongFunction<Place> position) {
    places = unsorted.toArray(new Place[0]);
    Arrays.sort(places, comparingLong(position));
    positions = new long[places.length];
    Arrays.setAll(positions, i -> position.applyAsLong(places[i]));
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
