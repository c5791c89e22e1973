package dev.patchwright.ui.api;

import static java.util.Comparator.comparingLong;

import com.google.common.primitives.Longs;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.Store;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Table;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list, newest first.
 *
 * @param next given as {@code before}, it asks for the page that follows; null on the last
 */
public record Listing<T>(List<T> items, @Nullable String next) {
  public static final int LARGEST = 500;
  private static final int USUAL = 50;

  /** The page of the queries' documents that {@code limit} and {@code before} ask for. */
  static <T> Listing<T> of(Context call, Store store, List<Query<T>> queries) {
    long limit = number(call, "limit", USUAL);
    if (limit < 1 || limit > LARGEST) {
      throw Refusal.badInput("\"limit\" is a number from 1 to %d.".formatted(LARGEST));
    }
    long before = number(call, "before", Long.MAX_VALUE);
    Table<T> table = queries.getFirst().table();
    ToLongFunction<T> position = document -> table.index().apply(document).position();
    List<T> found = newest(store, queries, query -> query.before(before).last((int) limit + 1));
    if (found.size() <= limit) {
      return new Listing<>(found, null);
    }
    long last = position.applyAsLong(found.get((int) limit - 1));
    // The cursor can't point between documents of the same instant, so they stay on one page.
    List<T> items =
        last == position.applyAsLong(found.get((int) limit))
            ? newest(store, queries, query -> query.before(before).after(last - 1))
            : List.copyOf(found.subList(0, (int) limit));
    return new Listing<>(items, String.valueOf(last));
  }

  <V> Listing<V> map(Function<T, V> view) {
    return new Listing<>(items.stream().map(view).toList(), next);
  }

  /** A document whose tag changes between two queries is found by both, and kept once. */
  private static <T> List<T> newest(
      Store store, List<Query<T>> queries, UnaryOperator<Query<T>> range) {
    Function<T, Table.Index> index = queries.getFirst().table().index();
    Map<String, T> byId = new LinkedHashMap<>();
    queries.stream()
        .map(range)
        .flatMap(query -> store.list(query).stream())
        .forEach(document -> byId.put(index.apply(document).id(), document));
    return byId.values().stream()
        .sorted(comparingLong((T document) -> index.apply(document).position()).reversed())
        .toList();
  }

  private static long number(Context call, String name, long otherwise) {
    String text = call.queryParam(name);
    Long number = text == null ? Long.valueOf(otherwise) : Longs.tryParse(text);
    if (number == null) {
      throw Refusal.badInput("\"%s\" must be a whole number.".formatted(name));
    }
    return number;
  }
}
