package dev.patchwright.engine.drift.rows;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Likeness;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Adverts;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rows that are on the page and that the parser passes over. A parser may filter and limit, so a
 * row counts only where its markup, and not its content or position, has kept the parser from it.
 */
public final class LostRows {
  private final Comparison comparison;
  private final Survey now;
  private final IndexedPage page;
  private final Supplier<Set<String>> keys;

  private LostRows(Comparison comparison) {
    this.comparison = comparison;
    now = comparison.now();
    page = now.page();
    keys =
        Suppliers.memoize(() ->
            now.rows().stream()
                .map(row -> String.join(" ", comparison.observation().key().of(row)))
                .filter(key -> key.length() > 3)
                .collect(toSet()));
  }

  public static Optional<Finding> find(Comparison comparison) {
    LostRows lost = new LostRows(comparison);
    return lost.finding(lost.known(), "%s of the baseline that the page still has")
        .or(() -> lost.finding(lost.skipped(), "%s like the others"));
  }

  private Optional<Finding> finding(List<Region> rows, String description) {
    return rows.stream()
        .findFirst()
        .map(first ->
            Findings.of(
                Finding.Kind.ROWS_LOST,
                null,
                "every row of the list",
                "the parser skips " + description.formatted(Findings.rows(rows.size())),
                Findings.quote(page.text(first))));
  }

  private List<Region> known() {
    List<Integer> gone = comparison.pairs().gone().stream().filter(this::isMentioned).toList();
    if (gone.isEmpty()) {
      return List.of();
    }
    List<Optional<Region>> regions =
        Regions.of(
            page,
            Stream.concat(
                    gone.stream().map(comparison.before().rows()::get),
                    now.rows().stream().limit(16))
                .toList());
    List<Region> whole =
        IntStream.range(0, gone.size())
            .boxed()
            .flatMap(i ->
                regions
                    .get(i)
                    .filter(
                        region -> isWhole(gone.get(i), region) && !wasThereToo(gone.get(i), region))
                    .stream())
            .toList();
    if (whole.isEmpty() || now.regions().isEmpty()) {
      return List.of();
    }
    Set<Region> read = new HashSet<>(now.regions());
    Set<String> usual = usualMarkings();
    return whole.stream()
        .filter(region ->
            !read.contains(region)
                && (isMarkedOut(region, usual) || isSplitOff(region, now.lists())))
        .toList();
  }

  /**
   * Whether the region has nearly all that the row's region had, and so is no teaser or menu entry.
   */
  private boolean isWhole(int row, Region region) {
    Survey before = comparison.before();
    List<String> values =
        before.rows().get(row).firstItems().stream()
            .filter(value -> !before.places(row, value).isEmpty())
            .toList();
    long held = values.stream().filter(value -> !page.find(value, region).isEmpty()).count();
    boolean keyed =
        comparison.observation().key().of(before.rows().get(row)).stream()
            .filter(values::contains)
            .noneMatch(value -> page.find(value, region).isEmpty());
    return held > 0 && held >= (keyed ? 0.66 : 0.8) * values.size() && !isTooLarge(region);
  }

  private boolean isTooLarge(Region region) {
    return region instanceof Region.Run run
        && now.region(0).stream()
            .anyMatch(
                row -> row instanceof Region.Run other && page.contains(run.head(), other.head()));
  }

  /** A copy in the page's JSON may have been there all along. */
  private boolean wasThereToo(int row, Region region) {
    if (!(region instanceof Region.InJson json)) {
      return false;
    }
    Survey before = comparison.before();
    return before.rows().get(row).fields().values().stream()
        .flatMap(value -> before.page().find(value).stream().limit(16))
        .anyMatch(place ->
            place.slot() instanceof Slot.JsonLeaf leaf
                && leaf.spot().pattern().startsWith(json.spot().pattern()));
  }

  private List<Region> skipped() {
    if (!comparison.hasNewMarkup() || now.unread().isEmpty()) {
      return List.of();
    }
    Set<String> usual = usualMarkings();
    List<Likeness> fields =
        comparison.fields().stream()
            .filter(field -> comparison.past(field).alwaysFilled() && comparison.isRead(field))
            .map(field -> new Likeness(comparison.past(field)))
            .toList();
    return now.unread().stream()
        .filter(region -> isMarkedOut(region, usual) && isRecord(region, fields))
        .toList();
  }

  private boolean isRecord(Region region, List<Likeness> fields) {
    List<Slot> slots = page.slots(region);
    boolean fits =
        fields.stream()
            .allMatch(field ->
                slots.stream()
                    .anyMatch(slot ->
                        field.form() == Form.LINK
                            ? field.isCloseTo(page, slot)
                            : field.fits(page, slot)));

    boolean plainText = fields.stream().allMatch(field -> field.form() == Form.TEXT);
    boolean built =
        !plainText
            || (region instanceof Region.Run run
                && now.regions().getFirst() instanceof Region.Run row
                && run.head().childrenSize() == row.head().childrenSize()
                && run.head().getElementsByTag("th").isEmpty());
    boolean sized = slots.size() <= 3 * page.slots(now.regions().getFirst()).size() + 5;
    return !fields.isEmpty()
        && fits
        && built
        && sized
        && !Adverts.isHinted(page, region)
        && !repeatsARow(slots);
  }

  private boolean repeatsARow(List<Slot> slots) {
    return slots.stream()
        .flatMap(slot ->
            Stream.concat(
                Stream.of(slot.text()),
                Slots.linksIn(slot).stream()
                    .flatMap(link -> page.resolve(link.written()).stream())))
        .anyMatch(keys.get()::contains);
  }

  /**
   * Whether the region is in a new kind of container, or has new markup in place of what all rows
   * have.
   */
  private boolean isMarkedOut(Region region, Set<String> usual) {
    Set<String> inside = Markings.inside(page, region);
    Set<String> above =
        region instanceof Region.Run
            ? region.parent().map(Markings::around).orElse(Set.of())
            : Markings.around(region);
    return comparison.anyNovel(Sets.difference(above, now.rowMarkings()))
        || (!inside.containsAll(usual)
            && comparison.anyNovel(Sets.difference(inside, now.rowMarkings())));
  }

  /**
   * Whether the list has been split in two, and the parser reads one part. A limit would keep the
   * count.
   */
  private boolean isSplitOff(Region region, Set<Region> lists) {
    Survey before = comparison.before();
    return region instanceof Region.Run run
        && now.regions().getFirst() instanceof Region.Run row
        && Regions.alike(run.head(), row.head())
        && region.parent().filter(lists::contains).isEmpty()
        && now.rows().size() != before.rows().size()
        && before.lists().size() == 1
        && before.unread().stream()
            .noneMatch(other ->
                other instanceof Region.Run unread && Regions.alike(unread.head(), row.head()));
  }

  /** The markings that every row has. */
  private Set<String> usualMarkings() {
    return now.regions().stream()
        .limit(100)
        .map(region -> Markings.inside(page, region))
        .reduce((a, b) -> Sets.intersection(a, b).immutableCopy())
        .orElse(Set.of());
  }

  /** Most rows that are gone have left the page, which shows without locating the others. */
  private boolean isMentioned(int row) {
    Row record = comparison.before().rows().get(row);
    List<String> key = comparison.observation().key().of(record);
    List<String> texts =
        record.fields().values().stream()
            .map(Value::plain)
            .filter(value ->
                !key.contains(value)
                    && value.length() > 5
                    && !value.contains("\n")
                    && Form.of(value) == Form.TEXT)
            .toList();
    return Stream.of(key, comparison.hasNewMarkup() ? texts : List.<String>of())
        .anyMatch(values ->
            !values.isEmpty() && values.stream().noneMatch(value -> page.find(value).isEmpty()));
  }
}
