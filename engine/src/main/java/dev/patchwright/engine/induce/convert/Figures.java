package dev.patchwright.engine.induce.convert;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.page.Page;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sights a wanted date, moment or number in whichever spelling a text has it. */
final class Figures {
  private static final int MOST_PLACES = 3;
  private static final Chain FROM_CENTS = Chain.of(new FromCents(), Amount.SPELLINGS.getFirst());
  private static final Pattern MOMENT = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z");

  private final String wanted;
  private final Page page;
  private final boolean moment;
  private final List<Plain> dates;
  private final List<Plain> numbers;

  Figures(String wanted, Page page) {
    this.wanted = wanted;
    this.page = page;
    this.moment = MOMENT.matcher(wanted).matches();
    this.dates = Plain.dates(wanted);
    this.numbers = Plain.numbers(wanted);
  }

  boolean isPlainNumber() {
    return !numbers.isEmpty() && numbers.getFirst().text().equals(wanted);
  }

  void sight(String raw, List<Sighting> found) {
    dates.forEach(date -> dates(raw, date, found));
    numbers.forEach(number -> numbers(raw, number, found));
    moments(raw, found);
  }

  private void dates(String raw, Plain date, List<Sighting> found) {
    int known = found.size();
    int year = LocalDate.ofInstant(page.fetchedAt(), ZoneOffset.UTC).getYear();
    boolean recent =
        Math.abs(Integer.parseInt(date.text().substring(0, 4)) - year) <= 1 && raw.length() < 200;
    if (raw.contains(CharMatcher.is('0').trimLeadingFrom(date.text().substring(8)))) {
      for (DateReader spelling : DateReader.SPELLINGS) {
        if (spelling.year() == DateReader.Year.WRITTEN
            ? raw.contains(date.text().substring(2, 4))
            : recent && found.size() == known) {
          spelled(raw, date, spelling, found);
        }
      }
    }
    if (recent && found.size() == known) {
      for (RelativeDate relative : RelativeDate.SPELLINGS) {
        if (relative.apply(raw, page).equals(date.text())) {
          found.add(Sighting.ofAll(raw, Chain.of(relative).then(date.style())));
        }
      }
    }
  }

  private void spelled(String raw, Plain date, DateReader spelling, List<Sighting> found) {
    Matcher match = spelling.pattern().matcher(raw);
    for (int seen = 0; seen < MOST_PLACES && match.find(); seen++) {
      for (DateReader reader : spelling.translations()) {
        if (reader.read(match, page).equals(date.text())) {
          Cuts.Span span = restOfLine(raw, match.start());
          found.add(
              new Sighting(
                  Chain.NONE,
                  span,
                  Chain.of(reader).then(date.style()),
                  seen == 0,
                  seen > 0 || match.start() > 0));
        }
      }
    }
  }

  private void numbers(String raw, Plain number, List<Sighting> found) {
    if (!number.text().equals("0") && FROM_CENTS.apply(raw, page).equals(number.text())) {
      found.add(Sighting.ofAll(raw, FROM_CENTS.then(number.style())));
    }
    if (raw.indexOf(CharMatcher.anyOf("-").trimLeadingFrom(number.text()).charAt(0)) < 0) {
      return;
    }
    for (Amount amount : Amount.SPELLINGS) {
      boolean plainest = amount.equals(Amount.SPELLINGS.getFirst());
      Matcher match = amount.pattern().matcher(raw);
      for (int seen = 0; seen <= MOST_PLACES && match.find(); seen++) {
        // A spelling is tried on part of a text only where the plainest one reads that part
        // otherwise.
        boolean telling =
            plainest
                || !Amount.SPELLINGS.getFirst().apply(match.group(), page).equals(number.text());
        if ((seen == 0 || telling) && amount.apply(match.group(), page).equals(number.text())) {
          Cuts.Span span = restOfLine(raw, match.start());
          found.add(
              new Sighting(
                  Chain.NONE, span, Chain.of(amount).then(number.style()), seen == 0, telling));
        }
      }
    }
  }

  private void moments(String raw, List<Sighting> found) {
    if (!moment && dates.isEmpty()) {
      return;
    }
    for (Timestamp timestamp : Timestamp.values()) {
      String read = timestamp.apply(raw, page);
      if (read.equals(wanted)) {
        found.add(Sighting.ofAll(raw, Chain.of(timestamp)));
      } else if (read.replace(".000Z", "Z").equals(wanted)) {
        found.add(Sighting.ofAll(raw, Chain.of(timestamp, new Replace(".000Z", "Z"))));
      }
      for (Plain date : dates) {
        if (read.startsWith(date.text())) {
          found.add(
              Sighting.ofAll(
                  raw, Chain.of(timestamp, DateReader.SPELLINGS.getFirst()).then(date.style())));
        }
      }
    }
  }

  /** A date or a number finds its own end. */
  private static Cuts.Span restOfLine(String raw, int start) {
    int end = raw.indexOf('\n', start);
    return new Cuts.Span(raw, start, end < 0 ? raw.length() : end);
  }
}
