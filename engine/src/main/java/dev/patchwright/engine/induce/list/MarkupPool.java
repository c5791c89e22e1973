package dev.patchwright.engine.induce.list;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.patchwright.core.notice.Choice;
import dev.patchwright.engine.induce.field.Surroundings;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.row.MarkupSurroundings;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.select.ClassNames;
import dev.patchwright.engine.select.RowConditions;
import dev.patchwright.engine.select.RowSelectors;
import dev.patchwright.engine.select.Traits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Elements that may be rows. */
final class MarkupPool implements Pool {
  private static final int MARK_LENGTH = 24;
  private static final int MOST_MARKED = 40;
  private static final Set<String> PARTS =
      Set.of("td", "th", "a", "span", "font", "b", "strong", "em", "i", "tbody");

  private final IndexedPage page;
  private final Scope whole;
  private final Set<String> values;

  private final Set<Element> members;
  private final Map<Element, String> dresses = new HashMap<>();
  private final Map<Element, Scope> scopes = new HashMap<>();
  private final Supplier<Surroundings> surroundings;
  private final Supplier<List<Scope>> units;
  private final Supplier<Set<Element>> holdingSeveral;

  MarkupPool(IndexedPage page, Scope whole, List<Element> elements, Set<String> values) {
    this.page = page;
    this.whole = whole;
    this.values = values;
    this.units = Suppliers.memoize(() -> scopesOf(elements));
    this.holdingSeveral = Suppliers.memoize(() -> holdingSeveral(elements));
    this.members = new HashSet<>(elements);
    this.surroundings =
        Suppliers.memoize(() -> new MarkupSurroundings(page, whole, elements, values));
  }

  @Override
  public List<Scope> units() {
    return units.get();
  }

  @Override
  public Optional<Scope> unitOf(Place place) {
    Element at = place.slot() instanceof Slot.JsonLeaf ? null : place.element();
    while (at != null && !members.contains(at)) {
      at = at.parent();
    }
    return Optional.ofNullable(at).map(this::scopeOf);
  }

  @Override
  public Region region(Scope unit) {
    return Region.of(unit.element());
  }

  @Override
  public Surroundings surroundings() {
    return surroundings.get();
  }

  @Override
  public Object container(Scope unit) {
    Element container = requireNonNull(unit.element().parent());
    while (!holdingSeveral.get().contains(container) && container.parent() != null) {
      container = container.parent();
    }
    return container;
  }

  @Override
  public Pool widened() {
    Set<Element> wide = new LinkedHashSet<>();
    for (Scope unit : units()) {
      Element element = unit.element();
      while (element.parent() != null && !element.parent().equals(container(unit))) {
        element = element.parent();
      }
      wide.add(element);
    }
    return new MarkupPool(page, whole, List.copyOf(wide), values);
  }

  private Set<Element> holdingSeveral(List<Element> elements) {
    Set<Element> holding = new HashSet<>();
    Set<Element> several = new HashSet<>();
    for (Element element : elements) {
      Element at = element.parent();
      while (at != null && holding.add(at)) {
        at = at.parent();
      }
      if (at != null) {
        several.add(at);
      }
    }
    return several;
  }

  @Override
  public boolean builtAlike(Scope one, Scope other) {
    return Regions.alike(one.element(), other.element());
  }

  @Override
  public Set<String> marks(Scope unit) {
    Set<String> marks =
        new HashSet<>(ClassNames.words(requireNonNull(unit.element().parent()).className()));
    for (Element element : Iterables.limit(page.subtree(unit.element()), MOST_MARKED)) {
      marks.addAll(ClassNames.words(element.className() + " " + element.attr("rel")));
      if (page.textLength(element) <= MARK_LENGTH) {
        marks.add(page.text(element));
      }
    }
    return marks;
  }

  @Override
  public String dress(Scope unit) {
    return dressOf(unit.element())
        + unit.element().children().stream().map(Element::normalName).distinct().toList()
        + (unit.element().nameIs("tr") ? unit.element().childrenSize() : 0);
  }

  @Override
  public double costOfNaming(Scope unit) {
    return Traits.of(unit.element()).getFirst().cost();
  }

  @Override
  public boolean isPart(Scope unit) {
    return PARTS.contains(unit.element().normalName());
  }

  @Override
  public Predicate<Scope> listOf(List<Scope> rows, boolean narrowest) {
    Element list = container(elementsOf(rows));

    Set<String> usual = rows.stream().map(row -> dressOf(row.element().parent())).collect(toSet());
    return unit ->
        page.contains(list, unit.element())
            || (!narrowest && usual.contains(dressOf(unit.element().parent())));
  }

  /** The rows' common ancestor or, where that is just one band of a grid, the grid. */
  private Element container(List<Element> rows) {
    Element common = requireNonNull(rows.getFirst().parent());
    for (Element row : rows) {
      while (!page.contains(common, row)) {
        common = requireNonNull(common.parent());
      }
    }
    Element grid = common.parent();
    return grid != null && holdsOnlyUnits(grid) ? grid : common;
  }

  private boolean holdsOnlyUnits(Element element) {
    return members.contains(element)
        || (page.ownText(element).isEmpty()
            && element.children().stream().allMatch(this::holdsOnlyUnits));
  }

  /** The tags and classes from the root down to the element. */
  private String dressOf(@Nullable Element element) {
    if (element == null) {
      return "";
    }
    String dress = dresses.get(element);
    if (dress == null) {
      String classes =
          element.classNames().stream()
              .filter(name -> !ClassNames.isState(name))
              .map(DIGIT::removeFrom)
              .sorted()
              .collect(joining("."));
      dress = dressOf(element.parent()) + ">" + element.normalName() + "." + classes;
      dresses.put(element, dress);
    }
    return dress;
  }

  @Override
  public List<Choice> choices(List<Scope> rows) {
    return RowSelectors.propose(elementsOf(rows)).stream()
        .map(selector ->
            new Choice(
                new Rows.Elements(selector.css()),
                () -> scopesOf(whole.everywhere(selector.css())),
                selector.cost()))
        .toList();
  }

  @Override
  public List<Narrowing> narrowings(List<Scope> wanted, List<Scope> unwanted) {
    return RowConditions.propose(elementsOf(wanted), elementsOf(unwanted)).stream()
        .map(condition ->
            new Narrowing(
                some -> scopesOf(whole.css(condition.css()).filter(elementsOf(some))),
                rows -> rows.and(condition.css()),
                condition.cost()))
        .toList();
  }

  private static List<Element> elementsOf(List<Scope> units) {
    return units.stream().map(Scope::element).toList();
  }

  private List<Scope> scopesOf(List<Element> found) {
    return found.stream().map(this::scopeOf).toList();
  }

  private Scope scopeOf(Element element) {
    return scopes.computeIfAbsent(element, whole::at);
  }
}
