package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.retarget.SelectorEvidence.Example;
import dev.patchwright.engine.select.ClassNames;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Spread;
import dev.patchwright.engine.select.Traits;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What a class, an id, a tag or a label in a selector may be called on the new page. */
final class Substitutes {
  private static final int EXAMPLES = 3;
  private static final int MOST_SUBSTITUTES = 24;
  private static final int NEIGHBOURS = 4;
  private static final int SMALL_SCOPE = 200;
  private static final int LONGEST_LABEL = 40;
  private static final double OTHER_TAG = 0.4;
  private static final double NOT_NEW = 0.6;

  private final SelectorEvidence evidence;
  private final Counterparts pages;
  private final String selector;
  private final List<Example> examples;
  private final Map<String, Boolean> novel = new HashMap<>();

  Substitutes(SelectorEvidence evidence, List<Example> examples) {
    this.evidence = evidence;
    this.pages = evidence.pages();
    this.selector = evidence.selector();
    this.examples = examples;
  }

  /** Whether the part still describes what it did. */
  boolean holds(Part part) {
    Css css = Css.of(part.text());
    return !isLostExclusion(part)
        && pools(part).stream().allMatch(pool -> pool.stream().anyMatch(css::is));
  }

  /** Whether it is a class or an attribute that leaves elements out, and has gone from the page. */
  boolean isLostExclusion(Part part) {
    return part.kind() == Part.Kind.TRAIT
        && (part.negated() || evidence.isFilter())
        && matches(part.text(), pages.after()).isEmpty()
        && !isNew(part.text());
  }

  /** For each of a few examples, the elements of the new page that the part might describe. */
  private List<List<Element>> pools(Part part) {
    if (part.negated() || (isLostExclusion(part) && examples.isEmpty())) {
      return excluded(part);
    }
    Css branch = evidence.axis().compile(part.branch().strip().replaceFirst("^[>+~]", ""));
    boolean alone = part.branch().strip().equals(selector.strip());
    List<Example> own =
        examples.stream().filter(example -> alone || branch.is(example.old())).toList();
    if (examples.isEmpty()) {
      // No value is left to go by, so any element of the row may be the one.
      return Spread.of(
              evidence.calls().stream().filter(demand -> !demand.found().isEmpty()).toList(),
              EXAMPLES)
          .stream()
          .map(demand -> pages.after().subtree(demand.from().getFirst()))
          .filter(pool -> pool.size() <= SMALL_SCOPE)
          .toList();
    }
    return Spread.of(own, EXAMPLES).stream()
        .map(example ->
            example.targets().stream()
                .flatMap(target -> described(part, target))
                .filter(element ->
                    !example.demand().from().contains(element) || evidence.axis() != Axis.BELOW)
                .distinct()
                .toList())
        .toList();
  }

  private Stream<Element> described(Part part, Element target) {
    Stream<Element> way = part.subject() ? Stream.of(target) : Walks.above(target);
    if (!part.subject() && CharMatcher.anyOf("+~").matchesAnyOf(selector.substring(part.end()))) {
      way =
          Stream.concat(Stream.of(target), way)
              .flatMap(step -> Walks.backFrom(step).limit(NEIGHBOURS));
    }
    boolean inside = part.within().contains("has") || evidence.axis() == Axis.HOLDING;
    return inside
        ? way.limit(NEIGHBOURS)
            .flatMap(outer -> pages.after().subtree(outer).stream().limit(SMALL_SCOPE))
        : way;
  }

  /** What became of the elements that the part left out; where they were replaced, their likes. */
  private List<List<Element>> excluded(Part part) {
    List<Element> olds = matches(part.text(), pages.before());
    if (!isLostExclusion(part)) {
      return List.of();
    }
    Stream<Element> twins =
        olds.stream()
            .limit(EXAMPLES)
            .flatMap(old -> pages.twinOf(old, pages.after().document()).stream());
    Stream<Element> marked =
        Stream.concat(twins, pages.repeatingMarkOf(olds).stream())
            .flatMap(
                found -> Stream.concat(Stream.of(found), Walks.above(found).limit(NEIGHBOURS)));
    List<String> words = ClassNames.words(part.text());
    Stream<Element> named =
        pages.after().elements().stream()
            .filter(element ->
                !words.isEmpty() && ClassNames.words(element.className()).containsAll(words))
            .limit(EXAMPLES);
    return List.of(Stream.concat(marked, named).distinct().toList());
  }

  /** Traits that an element of every pool has. */
  Stream<Selector> of(Part part) {
    Set<String> tags = bearerTags(part);
    List<Map<String, Double>> offers =
        pools(part).stream().map(pool -> offeredBy(pool, part, tags)).toList();
    boolean guessing = examples.isEmpty() || part.negated();
    return offers.stream()
        .limit(1)
        .flatMap(first -> first.entrySet().stream())
        .map(offer -> new Selector(offer.getKey(), offer.getValue()))
        .filter(trait ->
            !trait.css().equals(part.text())
                && offers.stream().allMatch(offer -> offer.containsKey(trait.css())))
        .sorted(comparingDouble(Selector::cost))
        .limit(MOST_SUBSTITUTES)
        .filter(trait -> !guessing || isNew(trait.css()))
        .map(trait ->
            guessing || startsWithTag(trait.css()) || isNew(trait.css())
                ? trait
                : trait.and("", NOT_NEW));
  }

  private Map<String, Double> offeredBy(List<Element> pool, Part part, Set<String> tags) {
    Map<String, Double> costs = new LinkedHashMap<>();
    for (Element element : pool) {
      double extra = tags.contains(element.normalName()) ? 0 : OTHER_TAG;
      traits(part, element)
          .forEach(trait -> costs.merge(trait.css(), cost(part, trait) + extra, Math::min));
    }
    return costs;
  }

  /** A renamed thing has a name that the old page did not know. */
  private boolean isNew(String trait) {
    return novel.computeIfAbsent(trait, _ -> matches(trait, pages.before()).isEmpty());
  }

  private Set<String> bearerTags(Part part) {
    Css css = Css.of(part.text());
    Stream<Element> near =
        evidence.found().limit(EXAMPLES).flatMap(old -> Walks.upFrom(old)).filter(css::is);
    Set<String> tags = near.map(Element::normalName).collect(toSet());
    return tags.isEmpty()
        ? matches(part.text(), pages.before()).stream().map(Element::normalName).collect(toSet())
        : tags;
  }

  private Stream<Selector> traits(Part part, Element element) {
    if (part.kind() == Part.Kind.LABEL) {
      String label = pages.after().ownText(element).replaceFirst("(?<=:).*", "");
      return label.isEmpty() || label.length() > LONGEST_LABEL
          ? Stream.empty()
          : Stream.of(new Selector(Selector.containing(label), 1));
    }
    // A state is no way to find a thing, but is just what tells the rows that are left out.
    Stream<Selector> states =
        part.negated() || evidence.isFilter()
            ? element.classNames().stream()
                .map(name -> new Selector("." + Css.identifier(name), 1.2))
            : Stream.empty();
    return Stream.concat(Traits.of(element).stream(), states)
        .filter(trait -> part.startsCompound(selector) || !startsWithTag(trait.css()));
  }

  /** A class is best replaced by a class with a like name, and a tag by a tag. */
  private static double cost(Part part, Selector trait) {
    if (part.kind() == Part.Kind.TAG && CharMatcher.anyOf(".#[").matchesNoneOf(trait.css())) {
      return 1;
    }
    boolean sameKind = trait.css().charAt(0) == part.text().charAt(0);
    return trait.cost() + (sameKind ? 0 : 0.5) - 0.6 * Similarity.of(part.text(), trait.css());
  }

  private static boolean startsWithTag(String css) {
    return Character.isLetter(css.charAt(0));
  }

  private static List<Element> matches(String css, IndexedPage page) {
    return Css.select(page.document(), css);
  }
}
