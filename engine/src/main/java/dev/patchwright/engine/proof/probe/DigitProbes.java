package dev.patchwright.engine.proof.probe;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Strings;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Ordering;
import com.google.common.collect.SetMultimap;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Sources;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes the dates or the numbers of the records, each in the spelling that the page gives it. */
final class DigitProbes {
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern COMPACT = Pattern.compile("^(\\d{4})(\\d\\d)(\\d\\d)$");

  private final Sources sources;
  private final IndexedPage page;
  private final ValueKind kind;
  private final Map<Slot, char[]> edits = new LinkedHashMap<>();

  /** What each value may come out as: itself too, where one of its places could not be changed. */
  private final SetMultimap<String, String> outcomes = HashMultimap.create();

  /** Two values may claim one place, as two days do an "03/04". It changes once, for both. */
  private final Map<Place, Optional<String>> changes = new HashMap<>();

  private final Map<String, Set<String>> meanings = new HashMap<>();

  private DigitProbes(Sources sources, ValueKind kind) {
    this.sources = sources;
    this.kind = kind;
    page = sources.page();
  }

  /** A text field is for this probe only where it has no word to change, as in "3 left". */
  static List<Probe> plan(Sources sources, List<String> fields) {
    return Stream.of(ValueKind.DATE, ValueKind.NUMBER, ValueKind.TEXT)
        .flatMap(kind ->
            new DigitProbes(sources, kind)
                    .probe(fields.stream().filter(field -> sources.kind(field) == kind).toList())
                    .stream())
        .toList();
  }

  private Optional<Probe> probe(List<String> fields) {
    SetMultimap<String, Place> places = LinkedHashMultimap.create();
    for (String field : fields) {
      for (int record = 0; record < sources.rows().size(); record++) {
        for (String item : sources.rows().get(record).get(field).plainItems()) {
          if (!places.containsKey(item)) {
            page.find(item).stream()
                .filter(DigitProbes::standsOut)
                .forEach(place -> places.put(item, place));
          }
          Sources.Source source = sources.of(record, field);
          places.putAll(
              item,
              source.way() == Sources.Way.SHARED
                  ? source.places()
                  : clearest(sources.find(item, record)));
          places.putAll(item, compactDates(item, record));
        }
      }
    }
    places.asMap().forEach(this::change);
    Set<String> touched =
        fields.stream().filter(this::mustChange).collect(toCollection(LinkedHashSet::new));
    if (touched.isEmpty()) {
      return Optional.empty();
    }
    PageCopy copy = new PageCopy(page);
    // An element's text holds that of its children, whose changes must come last to stand.
    Ordering.natural()
        .<Slot>onResultOf(slot -> page.ordinal(slot.element()))
        .sortedCopy(edits.keySet())
        .forEach(slot -> copy.setDigits(slot, new String(requireNonNull(edits.get(slot)))));
    Probe.Type type = kind == ValueKind.DATE ? Probe.Type.DATES : Probe.Type.NUMBERS;
    return Optional.of(
        new Probe(type, copy.toPage(), touched, after -> judge(type, touched, after)));
  }

  /** A parser may read the day from an address, as in "/20260314/". */
  private List<Place> compactDates(String item, int record) {
    return kind != ValueKind.DATE
        ? List.of()
        : meanings(item).stream()
            .flatMap(day -> sources.find(day.replace("-", ""), record).stream())
            .filter(place -> COMPACT.matcher(place.written()).matches())
            .toList();
  }

  private static String dashed(String date) {
    return COMPACT.matcher(date).replaceFirst("$1-$2-$3");
  }

  /** Outside the record, a short number in running text or an attribute is about something else. */
  private static boolean standsOut(Place place) {
    return place.end() - place.start() > 2
        || (!(place.slot() instanceof Slot.Attribute) && (place.whole() || isAllOfAnAmount(place)));
  }

  private static boolean isAllOfAnAmount(Place place) {
    return !Numbers.readings(place.slot().text()).isEmpty() && place.hasAllDigits();
  }

  /** A 5 that is a cell of its own is not also the 5 in the date beside it. */
  private List<Place> clearest(List<Place> places) {
    List<Place> whole = places.stream().filter(Place::whole).toList();
    return whole.isEmpty() || sources.oneThing() || places.stream().allMatch(DigitProbes::standsOut)
        ? places
        : whole;
  }

  private void change(String value, Collection<Place> places) {
    boolean all = true;
    for (Place place : places) {
      Optional<String> changed =
          Slots.isStyling(place.slot())
              ? Optional.empty()
              : changes.computeIfAbsent(place, _ -> other(place.written(), value));
      changed.ifPresent(text -> write(place, text));
      changed
          .map(text ->
              place.spelling() == Place.Spelling.CENTS
                  ? Numbers.fromCents(text).toPlainString()
                  : text)
          .ifPresent(text -> outcomes.putAll(value, meanings(text)));
      all &= changed.isPresent() || Slots.isStyling(place.slot());
    }
    if (!all) {
      outcomes.putAll(value, meanings(value));
    }
  }

  /** Only what differs, since the two days of a range share their place. */
  private void write(Place place, String changed) {
    String old = place.slot().text();
    char[] text = edits.computeIfAbsent(place.slot(), _ -> old.toCharArray());
    for (int i = 0; i < changed.length(); i++) {
      if (changed.charAt(i) != old.charAt(place.start() + i)) {
        text[place.start() + i] = changed.charAt(i);
      }
    }
  }

  private Optional<String> other(String written, String value) {
    if (kind != ValueKind.DATE) {
      return otherNumber(written);
    }
    return COMPACT.matcher(written).matches()
        ? otherDay(dashed(written), value).map(DIGIT::retainFrom)
        : otherDay(written, value);
  }

  private boolean mustChange(String field) {
    return Row.itemsOf(sources.rows(), field)
        .anyMatch(item ->
            outcomes.containsKey(item) && Collections.disjoint(outcomes.get(item), meanings(item)));
  }

  /** The next digit in the last place that counts: "8,100" becomes "8,101", and "4.50" "4.60". */
  private static Optional<String> otherNumber(String written) {
    String bare = written.replaceFirst("[.,]0{1,2}(?!\\d)\\D*$|(?<=[.,]\\d)0(?!\\d)\\D*$", "");
    int last = DIGIT.lastIndexIn(bare);
    if (last < 0) {
      return Optional.empty();
    }
    char digit = written.charAt(last);
    return Optional.of(
        written.substring(0, last)
            + (char) (digit == '9' ? '8' : digit + 1)
            + written.substring(last + 1));
  }

  /** The day before or after, found by trying each group of digits. */
  private Optional<String> otherDay(String written, String value) {
    Set<String> days = meanings(value);
    for (Dates.Mention mention : Dates.mentions(written, page.page().fetchedAt())) {
      if (mention.days().stream().noneMatch(day -> days.contains(day.toString()))) {
        continue;
      }
      if (mention.form() == Dates.Form.EPOCH) {
        return Optional.of(
            String.valueOf(
                Long.parseLong(written)
                    + Duration.ofDays(1).toSeconds() * (written.length() > 10 ? 1000 : 1)));
      }
      int day = mention.date().getDayOfMonth();
      // A 12 may be the month to the parser, and a 13 would then make no date.
      LocalDate wanted = mention.date().plusDays(day == 9 || day == 12 || day >= 28 ? -1 : 1);
      for (MatchResult digits :
          DIGITS.matcher(written).results().filter(run -> run.group().length() <= 2).toList()) {
        String other =
            mention.form() == Dates.Form.RELATIVE
                ? otherNumber(digits.group()).orElseThrow()
                : Strings.padStart(
                    String.valueOf(wanted.getDayOfMonth()), digits.group().length(), '0');
        String changed =
            written.substring(0, digits.start()) + other + written.substring(digits.end());
        boolean fits =
            mention.form() == Dates.Form.RELATIVE || meanings(changed).contains(wanted.toString());
        if (changed.length() == written.length() && fits) {
          return Optional.of(changed);
        }
      }
    }
    return Optional.empty();
  }

  private Set<String> meanings(String text) {
    return meanings.computeIfAbsent(text, this::read);
  }

  private Set<String> read(String text) {
    return switch (kind) {
      case DATE ->
          Dates.mentions(dashed(text), page.page().fetchedAt()).stream()
              .flatMap(date -> date.days().stream())
              .map(LocalDate::toString)
              .collect(toSet());
      case NUMBER ->
          Numbers.mentions(text).stream()
              .map(number -> number.number().abs().toPlainString())
              .collect(toSet());
      case LINK, TEXT -> Set.of(DIGIT.retainFrom(text));
    };
  }

  private List<Probe.Lapse> judge(Probe.Type type, Set<String> fields, List<Row> after) {
    List<Probe.Lapse> lapses = new ArrayList<>();
    if (after.size() != sources.rows().size()) {
      lapses.add(new Probe.Lapse(type, null));
    }
    for (String field : fields) {
      Set<String> allowed = new HashSet<>();
      Row.itemsOf(sources.rows(), field)
          .distinct()
          .forEach(item ->
              allowed.addAll(outcomes.containsKey(item) ? outcomes.get(item) : meanings(item)));
      boolean strays =
          Row.itemsOf(after, field)
              .distinct()
              .anyMatch(item -> Collections.disjoint(meanings(item), allowed));
      boolean emptier =
          after.size() >= sources.rows().size()
              && Row.itemsOf(after, field).count() < Row.itemsOf(sources.rows(), field).count();
      if (strays || emptier) {
        lapses.add(new Probe.Lapse(type, field));
      }
    }
    return lapses;
  }
}
