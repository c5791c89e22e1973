package dev.patchwright.engine.induce.list;

import dev.patchwright.engine.induce.field.Surroundings;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Parts of a page that are of one kind, and may be the rows of a list. */
interface Pool {
  /** A condition on rows. */
  record Narrowing(UnaryOperator<List<Scope>> kept, UnaryOperator<Rows> applied, double cost) {}

  /** A way to select rows, which may reach beyond the pool. */
  record Choice(Rows rows, Supplier<List<Scope>> selected, double cost) {}

  /** In page order. */
  List<Scope> units();

  Optional<Scope> unitOf(Place place);

  Region region(Scope unit);

  Surroundings surroundings();

  /** The same for the units of one stretch of the list, such as one table. */
  Object container(Scope unit);

  boolean builtAlike(Scope one, Scope other);

  /** The names and short texts that may mark a unit as something special. */
  Set<String> marks(Scope unit);

  /** Equal for units that come from the same branch of the page's template. */
  String dress(Scope unit);

  /** The cost of the plainest way to name the unit. */
  double costOfNaming(Scope unit);

  /** Whether the unit is of a sort that is more often part of a row than a row, as a cell is. */
  boolean isPart(Scope unit);

  /**
   * Which units belong to the same list as the given ones.
   *
   * @param narrowest whether other lists that are built the same stay out
   */
  Predicate<Scope> listOf(List<Scope> rows, boolean narrowest);

  /** The widest elements that hold one unit each, as a featured row and the plain ones do. */
  default Pool widened() {
    return this;
  }

  /** Cheapest first. */
  List<Choice> choices(List<Scope> rows);

  List<Narrowing> narrowings(List<Scope> wanted, List<Scope> unwanted);
}
