package dev.patchwright.engine.drift.cause;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Fingerprint;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** Whether a page still has content of the kind that its baseline had, in whatever markup. */
final class Substance {
  private static final Set<String> FRAME =
      Set.of("nav", "footer", "header", "dialog", "select", "button", "label");

  /** No notice runs to so many characters, nor does any article fall short of a fifth of it. */
  private static final int WORDY = 2000;

  private static final int MENU_LINKS = 15;
  private static final int FEW_ROWS = 24;
  private static final int MANY_ROWS = 300;

  private final Comparison comparison;
  private final IndexedPage page;
  private final Survey before;
  private final Supplier<Set<Element>> fresh;

  Substance(Comparison comparison) {
    this.comparison = comparison;
    page = comparison.now().page();
    before = comparison.before();
    fresh = Suppliers.memoize(() -> saidOnlyBy(page, before.page()));
  }

  /** Whether records of the baseline are there. A teaser or the page's title alone is no record. */
  boolean hasKnownRecords() {
    if (comparison.single()) {
      List<String> values = valuesOf(0).stream().filter(value -> value.length() > 3).toList();
      // Walls often keep the head of the page that they stand before.
      List<String> found =
          values.stream()
              .filter(value ->
                  page.find(value).stream()
                      .anyMatch(place ->
                          !page.contains(page.document().head(), place.element())
                              || place.slot() instanceof Slot.JsonLeaf))
              .toList();
      return (!values.isEmpty()
              && 2 * found.size() >= values.size()
              && (found.size() >= 2 || values.size() == 1))
          || (!found.isEmpty() && keepsProse());
    }
    if (!comparison.pairs().all().isEmpty()) {
      return true;
    }
    // A few rows mostly settle it.
    return hasKnownAmongFirst(FEW_ROWS)
        || (before.rows().size() > FEW_ROWS && hasKnownAmongFirst(MANY_ROWS));
  }

  private boolean hasKnownAmongFirst(int count) {
    List<Row> rows = before.rows().stream().limit(count).toList();
    List<Optional<Region>> regions = Regions.of(page, rows);
    long whole =
        IntStream.range(0, rows.size())
            .filter(row -> regions.get(row).filter(region -> holdsMostOf(row, region)).isPresent())
            .limit(2)
            .count();
    return whole >= Math.min(2, rows.size());
  }

  /**
   * Whether there are other records of the same kind.
   *
   * @param suspect the page has a gate or an error status, and so must show more
   */
  boolean hasLikeRecords(boolean suspect) {
    return comparison.single()
        ? isAboutAThing(suspect)
        : new LikeRows(comparison, fresh.get()).exist(suspect);
  }

  /** How many characters the page shows that its baseline did not, menus and footers aside. */
  int freshText() {
    return length(page, fresh.get());
  }

  /**
   * Whether the page is a full one, with the site's menus and something to say, in markup that is
   * mostly new. A wall is either bare or in the old frame, so a login box here is only a part of
   * it.
   */
  boolean isWholeNewSite() {
    Set<String> markings = Markings.of(page);
    return !isBare()
        && ownLinks(page) >= MENU_LINKS
        && page.textLength(page.document().body()) >= WORDY / 2
        && 2 * Sets.difference(markings, Markings.of(before.page())).size() > markings.size();
  }

  /** Whether the page has none of the site's menus, as one from a firewall or a proxy. */
  private boolean isBare() {
    return ownLinks(page) < Math.min(MENU_LINKS, ownLinks(before.page()) / 3);
  }

  private static long ownLinks(IndexedPage page) {
    String host = Fingerprint.host(page.page().url());
    return page.elements().stream()
        .filter(element -> element.nameIs("a"))
        .map(link -> link.attr("href"))
        .distinct()
        .filter(href ->
            !href.startsWith("#")
                && page.resolve(href).map(Fingerprint::host).orElse("").equals(host))
        .limit(3 * MENU_LINKS)
        .count();
  }

  boolean isWordy() {
    return freshText() >= WORDY;
  }

  private boolean isAboutAThing(boolean suspect) {
    int lost = length(before.page(), saidOnlyBy(before.page(), page));
    Set<String> types = types(page);
    types.retainAll(types(before.page()));
    long filled =
        comparison.fields().stream()
            .filter(field -> comparison.present(field).filled() > 0 && comparison.isRead(field))
            .count();
    if (suspect) {
      return (isWordy()
              && freshText() >= 0.25 * lost
              && (filled >= 3 || !types.isEmpty() || (freshText() >= 3 * WORDY && !isBare())))
          || filled >= Math.max(3, 0.75 * comparison.fields().size());
    }
    boolean data =
        page.json().stream()
            .anyMatch(json ->
                json.kind() != EmbeddedJson.Kind.LITERAL
                    && json.root().leaves().size()
                        >= (page.isJson() ? Math.max(5, comparison.fields().size()) : 100));
    return !types.isEmpty()
        || filled >= Math.max(2, comparison.fields().size() / 2.0)
        || freshText() >= (isBare() ? WORDY : Math.max(WORDY / 5, 0.1 * lost))
        || (freshText() >= 0.7 * lost
            && filled > 0
            && !comparison.anyNovel(Markings.of(page))
            && !hasLostMarkup())
        || (data && freshText() == 0);
  }

  private boolean hasLostMarkup() {
    return !Markings.of(page).containsAll(Markings.of(before.page()));
  }

  /** What the page's JSON-LD says that it is about. */
  private static Set<String> types(IndexedPage page) {
    return page.json().stream()
        .filter(EmbeddedJson::isJsonLd)
        .flatMap(json -> json.root().leaves().stream())
        .filter(leaf ->
            Slots.nameOf(leaf).equals("@type")
                && leaf.text()
                    .matches(
                        ".*(?:Article|Posting|Product|Recipe|Event|Movie|Book|Course|Review|VideoObject)"))
        .map(Slot::text)
        .collect(toCollection(HashSet::new));
  }

  private boolean holdsMostOf(int row, Region region) {
    List<String> values = valuesOf(row);
    List<String> held =
        values.stream().filter(value -> !page.find(value, region).isEmpty()).toList();
    return held.size() >= 0.6 * values.size()
        && held.stream().anyMatch(value -> value.length() > 5);
  }

  private List<String> valuesOf(int row) {
    return before.rows().get(row).firstItems().stream()
        .filter(value -> !before.places(row, value).isEmpty())
        .distinct()
        .toList();
  }

  /** The elements whose own words the other page does not have. */
  private static Set<Element> saidOnlyBy(IndexedPage page, IndexedPage other) {
    Set<String> usual = other.elements().stream().map(other::ownText).collect(toSet());
    return page.subtree(page.document().body()).stream()
        .filter(element ->
            !page.ownText(element).isEmpty()
                && !usual.contains(page.ownText(element))
                && !page.isJson())
        .filter(element -> Markings.lineage(element).stream().noneMatch(Substance::isFrame))
        .collect(toCollection(LinkedHashSet::new));
  }

  private static boolean isFrame(Element element) {
    boolean inArticle = element.nameIs("header") || element.nameIs("footer");
    return FRAME.contains(element.normalName())
        && !(inArticle
            && Markings.lineage(element).stream()
                .anyMatch(above -> above.nameIs("article") || above.nameIs("li")));
  }

  private static int length(IndexedPage page, Set<Element> elements) {
    return elements.stream().mapToInt(element -> page.ownText(element).length()).sum();
  }

  /**
   * Whether most of the baseline's paragraphs are still there. A paywall keeps the first at most.
   */
  private boolean keepsProse() {
    IndexedPage old = before.page();
    List<String> prose =
        old.subtree(old.document().body()).stream()
            .map(old::ownText)
            .filter(text -> text.length() >= 80)
            .limit(100)
            .toList();
    return prose.size() >= 4
        && 2
                * prose.stream()
                    .filter(text -> page.find(text).stream().anyMatch(Place::inText))
                    .count()
            > prose.size();
  }
}
