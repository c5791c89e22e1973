package dev.patchwright.engine.induce.list;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Iterables;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Induces a list's parser: finds the repeating unit, then each field's reading, then the rows'
 * selector.
 */
final class ListSearch {
  private static final int MOST_LAYOUTS = 6;
  private static final int MANY = 12;
  private static final int MOST_LOCATED = 400;

  /** How much dearer than the best so far a plan may get, in case it gives more rows. */
  private static final double MARGIN = 20;

  /** The price of each likely row that one plan gives and another does not. */
  private static final double ROW_FORGONE = 5;

  private static final double PART_AS_ROW = 4;

  private final IndexedPage page;
  private final Lesson lesson;
  private final Pools pools;

  ListSearch(IndexedPage page, Lesson lesson) {
    this.page = page;
    this.lesson = lesson;
    this.pools = new Pools(page, lesson.values());
  }

  /** Best first. */
  List<ListPlan> plans() {
    Aligner aligner = aligner();
    List<ListPlan> plans = new ArrayList<>();
    List<Layout> layouts = LayoutSearch.of(pools, lesson, aligner);
    for (Layout layout : Iterables.limit(layouts, MOST_LAYOUTS)) {
      if (isWorthATry(layout, layouts.getFirst(), plans)) {
        double limit =
            plans.stream().mapToDouble(ListPlan::loss).min().orElse(Double.MAX_VALUE) + MARGIN;
        draft(layout, aligner, limit).flatMap(this::plan).map(this::mended).ifPresent(plans::add);
      }
    }
    int most =
        plans.stream()
            .filter(ListSearch::readsOwnRows)
            .mapToInt(ListPlan::likelyRows)
            .max()
            .orElse(0);
    boolean whole = lesson.narrowest() && lesson.examples().size() >= MANY;
    return plans.stream()
        .sorted(
            comparingDouble(plan ->
                plan.loss() + (whole ? 0 : ROW_FORGONE * Math.max(0, most - plan.likelyRows()))))
        .toList();
  }

  /**
   * The fields' readings in the most promising layout, for when the rows' selector is not needed.
   */
  Optional<Draft> firstDraft() {
    Aligner aligner = aligner();
    return LayoutSearch.of(pools, lesson, aligner).stream()
        .findFirst()
        .flatMap(layout -> draft(layout, aligner, Double.MAX_VALUE));
  }

  private Aligner aligner() {
    Aligner exact = new Aligner(page, lesson, false);
    boolean found =
        lesson.examples().stream().filter(exact::isPresent).limit(2).count()
            == Math.min(2, lesson.examples().size());
    return found ? exact : new Aligner(page, lesson, true);
  }

  /**
   * After a plan with no fault, only a layout with more rows may do better: a few examples, each
   * from another group, make the groups look like rows.
   */
  private static boolean isWorthATry(Layout layout, Layout first, List<ListPlan> plans) {
    Optional<ListPlan> sound =
        plans.stream()
            .filter(plan -> plan.isSound() && plan.draft().rows().size() >= layout.rows().size())
            .findFirst();
    if (sound.isEmpty()) {
      return layout.promise() >= 0.65 * first.promise()
          || layout.rows().size() > first.rows().size();
    }
    boolean credible =
        layout.held() >= first.held()
            || (layout.held() >= 0.5 && !layout.pool().isPart(layout.first()));
    return credible
        && first.rows().size() < MANY
        && layout.rows().size() == first.rows().size()
        && layout.likeUnits() > rivalry(sound.get(), layout);
  }

  /** The parts of rows that a plan has turned down, such as adverts, are no gain. */
  private static double rivalry(ListPlan plan, Layout layout) {
    Pool pool = plan.draft().pool();
    return pool.getClass().equals(layout.pool().getClass())
        ? Math.max(
            plan.selection().units().size(), new Layout(pool, plan.draft().rows(), 1).likeUnits())
        : plan.selection().units().size();
  }

  private Optional<Draft> draft(Layout layout, Aligner aligner, double limit) {
    return Draft.of(lesson, layout.pool(), aligner.align(layout.pool(), toLocate(aligner)), limit);
  }

  /**
   * Of a long list only some are located; the rest are matched by the records that are then read.
   */
  private List<Example> toLocate(Aligner aligner) {
    List<Example> all = lesson.examples();
    return all.size() <= MOST_LOCATED
        ? all
        : Spread.stretches(all.stream().filter(aligner::isPresent).toList(), MOST_LOCATED / 4);
  }

  private ListPlan mended(ListPlan plan) {
    return plan.draft()
        .mending(plan.selection().units())
        .flatMap(this::plan)
        .filter(other -> other.selection().units().equals(plan.selection().units()))
        .orElse(plan);
  }

  private Optional<ListPlan> plan(Draft draft) {
    Standings standings = new Standings(lesson, draft);
    double part = draft.pool().isPart(draft.rows().keySet().iterator().next()) ? PART_AS_ROW : 0;
    double lost =
        lesson.examples().stream().mapToDouble(Example::priceOfLosing).sum()
            - draft.rows().values().stream().mapToDouble(Example::priceOfLosing).sum();
    return new RowSearch(lesson, draft, standings)
        .best()
        .map(selection ->
            new ListPlan(
                draft,
                selection,
                (int)
                    selection.units().stream()
                        .filter(unit -> standings.of(unit).out > 1)
                        .map(draft::record)
                        .distinct()
                        .count(),
                part + lost + draft.loss() + selection.loss()));
  }

  /** A link in a row can pass for a row whose other fields come from its "group". */
  private static boolean readsOwnRows(ListPlan plan) {
    Draft draft = plan.draft();
    Scope row = draft.rows().keySet().iterator().next();
    boolean part = draft.pool().isPart(row);
    long outside = draft.fields().stream().filter(Draft::readsOutside).count();
    return part
        ? row.element().nameIs("a")
            && draft.fields().stream()
                .flatMap(Draft::hopsOf)
                .noneMatch(Hop.Closest.class::isInstance)
            && 2 * outside < draft.fields().size()
        : 2 * outside <= draft.fields().size();
  }
}
