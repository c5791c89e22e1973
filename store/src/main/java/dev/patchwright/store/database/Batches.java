package dev.patchwright.store.database;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hands items on in groups that are small enough for one transaction. */
public final class Batches<T> {
  private static final int SIZE = 100;

  private final Consumer<List<T>> action;
  private final List<T> waiting = new ArrayList<>();
  private long count;

  private Batches(Consumer<List<T>> action) {
    this.action = action;
  }

  /** Groups whatever {@code producer} gives, and returns how many items that was. */
  public static <T> long of(Consumer<Consumer<T>> producer, Consumer<List<T>> action) {
    Batches<T> batches = new Batches<>(action);
    producer.accept(batches::add);
    batches.flush();
    return batches.count;
  }

  private void add(T item) {
    waiting.add(item);
    count++;
    if (waiting.size() == SIZE) {
      flush();
    }
  }

  private void flush() {
    if (!waiting.isEmpty()) {
      action.accept(List.copyOf(waiting));
      waiting.clear();
    }
  }
}
