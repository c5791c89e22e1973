package dev.patchwright.engine.locate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {
  private static final Instant NOW = Instant.parse("2027-03-01T09:30:00Z");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          14–30 April 2027             | 2027-04-14 2027-04-30
          vom 14.–30.04.2027           | 2027-04-14 2027-04-30
          14 / 04 / 2027               | 2027-04-14
          Mi. 14.04. 20:00             | 2027-04-14
          İİİİ so far, posted 2 days ago | 2027-02-27
          3 / 4 / 5 rooms, § 1.2.      | ''
          """)
  void findsEachDayThatATextMentions(String text, String days) {
    assertThat(
            Dates.mentions(text, NOW).stream()
                .map(date -> date.date().toString())
                .sorted()
                .collect(joining(" ")))
        .isEqualTo(days);
  }

  @Test
  void aRangeIsNotOneDate() {
    assertThat(Dates.readings("14–30 April 2027", NOW)).isEmpty();
  }
}
