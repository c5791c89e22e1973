package dev.patchwright.engine.induce.list;

import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.select.Spread;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * A pool, with the examples that it holds.
 *
 * @param held the share of their values that stand inside their units
 */
record Layout(Pool pool, Map<Scope, Example> rows, double held) {
  private static final int ROWS = 12;

  static Layout of(Pool pool, List<Example> examples, Aligner aligner) {
    Map<Scope, Example> rows = aligner.align(pool, examples);
    double held =
        Spread.of(List.copyOf(rows.entrySet()), ROWS).stream()
            .mapToDouble(row -> aligner.held(pool, row.getKey(), row.getValue()))
            .average()
            .orElse(0);
    return new Layout(pool, rows, held);
  }

  double promise() {
    return rows.values().stream().mapToDouble(Example::priceOfLosing).sum()
        * (0.6 + held)
        * (pool.isPart(first()) ? 0.99 : 1);
  }

  Scope first() {
    return rows.keySet().iterator().next();
  }

  /** Equal for an element and its mere wrappers. */
  List<Object> signature() {
    return List.of(pool.getClass(), pool.units().size(), rows.size(), held);
  }

  /**
   * Of an element and its wrapper the plainer; but values beside the row are the wrapper's
   * siblings.
   */
  Layout orWrapper(Layout wrapper) {
    ToDoubleFunction<Layout> cost =
        layout ->
            layout.pool.costOfNaming(layout.first()) + (layout.pool.isPart(layout.first()) ? 1 : 0);
    boolean wraps = wrapper.first().element().equals(first().element().parent());
    return (wraps && held < 0.95) || cost.applyAsDouble(wrapper) < cost.applyAsDouble(this)
        ? wrapper
        : this;
  }

  /** An estimate of how many rows a plan would give. */
  double likeUnits() {
    List<Scope> sample = Spread.of(pool.units(), 2 * ROWS);
    return (double) pool.units().size()
        * sample.stream().filter(unit -> pool.builtAlike(first(), unit)).count()
        / sample.size();
  }
}
