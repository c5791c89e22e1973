package dev.patchwright.engine.drift.field;

import static dev.patchwright.engine.locate.Texts.DIGIT;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Fingerprint;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Likeness;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Values of a list that the page itself disowns. These signs need no known row. */
public final class StrayValues {
  private static final Pattern ONE_MORE = Pattern.compile("[/-]\\d+\\D*");
  private static final Pattern GLUED = Pattern.compile("\\p{Ll}(?=\\p{Lu})");

  private final Comparison comparison;
  private final Survey now;
  private final String field;
  private final List<Integer> sample;

  private StrayValues(Comparison comparison, String field) {
    this.comparison = comparison;
    this.now = comparison.now();
    this.field = field;
    sample = now.sample(field);
  }

  public static Optional<Finding> find(Comparison comparison, String field) {
    StrayValues strays = new StrayValues(comparison, field);
    if (strays.sample.isEmpty()) {
      return Optional.empty();
    }
    return strays
        .ungrounded()
        .or(strays::misreadNumber)
        .or(strays::struck)
        .or(strays::badged)
        .or(strays::glued)
        .or(() -> JoinedMatches.find(comparison, field))
        .or(strays::placeholder)
        .or(() -> new OtherColumn(comparison, field).find());
  }

  /** The signs that hold for a page about one thing too, where its markup has changed. */
  public static Optional<Finding> runTogether(Comparison comparison, String field) {
    StrayValues strays = new StrayValues(comparison, field);
    return comparison.hasNewMarkup()
        ? strays.glued().or(() -> JoinedMatches.find(comparison, field))
        : Optional.empty();
  }

  private Optional<Finding> ungrounded() {
    List<Integer> rows = now.sampleWhere(field, this::isUngrounded);
    Survey before = comparison.before();
    if (rows.size() < Math.max(2, 0.25 * sample.size())
        || !before.sampleWhere(field, row -> before.placesOf(row, field).isEmpty()).isEmpty()
        || before.sample(field).size() < 3) {
      return Optional.empty();
    }
    return finding(
        "values that the page shows", "the parser gives some that are not in their row", rows);
  }

  /** A value may be outside its row, as under a group's heading. A short one is there by chance. */
  private boolean isUngrounded(int row) {
    Value value = now.rows().get(row).get(field);
    return now.placesOf(row, field).isEmpty()
        && now.page().find(value).stream()
            .noneMatch(place -> place.whole() || value.plain().length() > 5);
  }

  /** One row is enough here, since the page shows the number that the parser has garbled. */
  private Optional<Finding> misreadNumber() {
    Survey before = comparison.before();
    List<Integer> rows =
        comparison.past(field).share(Form.NUMBER) < 0.9
            ? List.of()
            : now.sampleWhere(field, row -> isMisread(now, row));
    if (rows.isEmpty()
        || !comparison.isRead(field)
        || IntStream.range(0, before.rows().size()).anyMatch(row -> isMisread(before, row))) {
      return Optional.empty();
    }
    return finding(
        "numbers as the page has them",
        "the parser gives the digits of one with another meaning",
        rows);
  }

  private boolean isMisread(Survey survey, int row) {
    String value = survey.rows().get(row).get(field).plain();
    String digits = DIGIT.retainFrom(value);
    // Zero stands for words such as "Free", and a loss is written in many ways: "-$40", "(40)".
    if (digits.matches("0*")
        || (value.startsWith("-") && !survey.places(row, value.substring(1)).isEmpty())) {
      return false;
    }
    return survey.placesOf(row, field).stream()
            .allMatch(place -> place.losesSign() || place.losesMultiplier())
        && !opensPair(survey, row, value)
        && survey.slots(row).stream()
            .anyMatch(slot ->
                slot instanceof Slot.Text
                    && DIGIT.retainFrom(slot.text()).contains(digits)
                    && comparison.before().homes(field).contains(survey.home(row, slot)));
  }

  /** The first number of "4/5" or "20-35" is rightly read, though a survey has no place for it. */
  private static boolean opensPair(Survey survey, int row, String value) {
    return survey.region(row).stream()
        .flatMap(region -> survey.page().find(value, region).stream())
        .anyMatch(place ->
            place.inText()
                && ONE_MORE.matcher(place.after()).matches()
                && !Texts.hasDigit(place.before()));
  }

  private Optional<Finding> struck() {
    List<Integer> rows = struckRows(now);
    // Where all of a row is struck through, it is sold out or withdrawn, and rightly read.
    boolean replaced =
        rows.stream()
            .anyMatch(row -> now.placesOf(row, field).stream().anyMatch(this::hasSuccessor));
    return replaced && struckRows(comparison.before()).isEmpty()
        ? finding("current values", "the parser gives some that are struck through", rows)
        : Optional.empty();
  }

  private List<Integer> struckRows(Survey survey) {
    return survey.sampleWhere(
        field,
        row -> {
          List<Place> places = survey.placesOf(row, field);
          return !places.isEmpty() && places.stream().allMatch(Place::struck);
        });
  }

  private boolean hasSuccessor(Place place) {
    return Markings.lineage(place.element()).stream()
        .limit(2)
        .flatMap(element -> element.siblingElements().stream().limit(8))
        .anyMatch(sibling ->
            Form.pattern(now.page().text(sibling)).equals(Form.pattern(place.slot().text())));
  }

  /** A new element at the edge of the value, whose few words recur from row to row. */
  private Optional<Finding> badged() {
    ListMultimap<String, Integer> rowsByBadge =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (int row : sample) {
      badges(now, row)
          .filter(badge -> comparison.anyNovel(Markings.ofAll(List.of(badge))) || hadNoBadges())
          .map(now.page()::text)
          .distinct()
          .forEach(text -> rowsByBadge.put(text, row));
    }
    return Multimaps.asMap(rowsByBadge).entrySet().stream()
        .filter(badge ->
            badge.getValue().size() >= 2
                && comparison.past(field).items().stream()
                    .noneMatch(value -> value.contains(badge.getKey())))
        .findFirst()
        .flatMap(badge ->
            finding(
                "the value alone",
                "it now takes in the label " + Findings.quote(badge.getKey()),
                badge.getValue()));
  }

  private boolean hadNoBadges() {
    return comparison.before().sample(field).size() >= 8 && comparison.hasMoved(field);
  }

  private Stream<Element> badges(Survey survey, int row) {
    IndexedPage page = survey.page();
    return survey.placesOf(row, field).stream()
        .filter(place -> place.slot() instanceof Slot.Text && place.whole())
        .flatMap(place ->
            place.element().children().stream()
                .filter(child -> isBadge(page, child, place.slot().text())));
  }

  private static boolean isBadge(IndexedPage page, Element child, String value) {
    String text = page.text(child);
    boolean emphasis =
        child.className().isEmpty()
            && Set.of("i", "em", "mark", "abbr").contains(child.normalName());
    return !emphasis
        && text.length() >= 2
        && text.length() <= 24
        && text.length() < value.length()
        && (value.startsWith(text) || value.endsWith(text));
  }

  /** Rows that had an address each now share one, and hold their own in another attribute. */
  private Optional<Finding> placeholder() {
    Fingerprint past = comparison.past(field);
    if (past.share(Form.LINK) < 0.9) {
      return Optional.empty();
    }
    Likeness likeness = new Likeness(past);
    Multiset<String> uses = HashMultiset.create(comparison.present(field).values());
    Set<String> known = new HashSet<>(past.values());
    List<Integer> rows =
        now.sampleWhere(
            field,
            row -> {
              String value = now.rows().get(row).get(field).plain();
              return uses.count(value) >= 2
                  && !known.contains(value)
                  && now.placesOf(row, field).stream()
                      .flatMap(place -> Slots.attributesOf(place.element()).stream())
                      .anyMatch(other ->
                          other.name().startsWith("data-")
                              && likeness.isCloseTo(now.page(), other)
                              && now.page()
                                  .resolve(other.text())
                                  .filter(link -> !link.equals(value))
                                  .isPresent());
            });
    return rows.isEmpty()
        ? Optional.empty()
        : finding("each row's own address", "some rows give a shared placeholder", rows);
  }

  /** A new element splits the value, and its words now run together. */
  private Optional<Finding> glued() {
    List<Integer> rows = gluedRows(now);
    int enough = comparison.single() ? 1 : Math.max(2, sample.size() / 2);
    return rows.size() >= enough && gluedRows(comparison.before()).isEmpty()
        ? finding("words with spaces between them", "they run together", rows)
        : Optional.empty();
  }

  private List<Integer> gluedRows(Survey survey) {
    return survey.sampleWhere(
        field,
        row ->
            survey.placesOf(row, field).stream()
                .filter(place ->
                    place.spelling() == Place.Spelling.EXACT && place.slot() instanceof Slot.Text)
                .anyMatch(place -> isGlued(survey.page(), place)));
  }

  private static boolean isGlued(IndexedPage page, Place place) {
    return GLUED
        .matcher(place.written())
        .results()
        .anyMatch(joint ->
            place.element().children().stream()
                .limit(8)
                .map(page::text)
                .anyMatch(text ->
                    !text.isEmpty()
                        && (place.written().startsWith(text, joint.end())
                            || place.written().substring(0, joint.end()).endsWith(text))));
  }

  private Optional<Finding> finding(String expected, String found, List<Integer> rows) {
    return Findings.shape(
        field, expected, found, now.rows().get(rows.getFirst()).get(field).plain());
  }
}
