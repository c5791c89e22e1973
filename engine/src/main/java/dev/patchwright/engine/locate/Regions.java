package dev.patchwright.engine.locate;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.records.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Which part of a page belongs to a record, and which other parts are built like it. */
public final class Regions {
  private Regions() {}

  /**
   * For each row, the repeating unit of the page that holds the most of its values; empty where the
   * page has none of them. The rows may be any part of a list, and partly out of date. One common
   * value is enough for a region, so judge by {@link IndexedPage#find(String, Region)} whether the
   * record is really there.
   */
  public static List<Optional<Region>> of(IndexedPage page, List<Row> rows) {
    return new RegionSearch(page, rows).regions();
  }

  /** The region and those beside it that are built alike, in order. */
  public static List<Region> likeSiblings(IndexedPage page, Region region) {
    return switch (region) {
      case Region.Run run -> runsLike(run, page.families().of(run.head()));
      case Region.InJson(JsonSpot spot) -> {
        JsonSpot parent = spot.parent();
        yield parent == null
            ? List.of(region)
            : parent.children().stream()
                .filter(other -> alike(spot, other))
                .<Region>map(Region.InJson::new)
                .toList();
      }
    };
  }

  /**
   * The like siblings, and their counterparts under parents of the same kind, as when a list is
   * spread over several tables. This reads the whole page: call it once for a list.
   */
  public static List<Region> likeAnywhere(IndexedPage page, Region region) {
    if (!(region instanceof Region.Run run)) {
      return likeSiblings(page, region);
    }
    Element head = run.head();
    Set<Element> family = new HashSet<>(page.families().of(head));
    Families.Build build = Families.Build.of(head);
    return runsLike(
        run,
        page.elements().stream()
            .filter(other ->
                family.contains(other)
                    || (sameLineage(head, other) && build.alike(Families.Build.of(other))))
            .toList());
  }

  /** The element and the siblings that are built like it, in order. The answer is cached. */
  public static List<Element> family(IndexedPage page, Element element) {
    return page.families().of(element);
  }

  /** Whether two elements, of any pages, are made of much the same tags and classes. */
  public static boolean alike(Element a, Element b) {
    return Families.Build.of(a).alike(Families.Build.of(b));
  }

  static boolean alike(JsonSpot a, JsonSpot b) {
    if (a.node().getNodeType() != b.node().getNodeType() || !a.node().isObject()) {
      return a.node().getNodeType() == b.node().getNodeType() && (a.index() >= 0 || a.equals(b));
    }
    long shared = b.children().stream().filter(child -> a.node().has(child.key())).count();
    return 2 * shared >= Math.max(a.node().size(), b.node().size());
  }

  private static boolean sameLineage(Element a, Element b) {
    Element left = a;
    Element right = b;
    for (int level = 0; left != null && right != null; level++) {
      if (!left.nameIs(right.normalName())
          || (level == 1 && !Families.classesOf(left).equals(Families.classesOf(right)))) {
        return false;
      }
      left = left.parent();
      right = right.parent();
    }
    return left == null && right == null;
  }

  /** Each head takes the siblings that follow it, as far as their tags are those of the model's. */
  private static List<Region> runsLike(Region.Run model, List<Element> heads) {
    Set<String> followers =
        model.elements().stream().skip(1).map(Element::normalName).collect(toSet());
    Set<Element> stops = followers.isEmpty() ? Set.of() : new HashSet<>(heads);
    List<Region> runs = new ArrayList<>();
    for (Element head : heads) {
      List<Element> run = new ArrayList<>(List.of(head));
      Element next = head.nextElementSibling();
      while (next != null && followers.contains(next.normalName()) && !stops.contains(next)) {
        run.add(next);
        next = next.nextElementSibling();
      }
      runs.add(new Region.Run(run));
    }
    return runs;
  }
}
