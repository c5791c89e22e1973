package dev.patchwright.ui.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpecimenTest {
  private static final Key KEY = Key.parse("id");

  @Test
  void choosesAKnownRecordThatShowsTheBreak() {
    Specimen specimen =
        Specimen.choose(
            KEY,
            List.of(row("1", "Cook"), row("2", "Baker")),
            List.of(row("3", "New!"), row("1", "Cook"), row("2", "New!")),
            List.of(row("3", "Smith"), row("1", "Cook"), row("2", "Baker")));

    assertThat(specimen)
        .isEqualTo(new Specimen(row("2", "Baker"), row("2", "New!"), row("2", "Baker"), true));
    assertThat(specimen.broke("title")).isTrue();
    assertThat(specimen.broke("id")).isFalse();
  }

  @Test
  void doesNotPassAnotherRecordOffAsTheSame() {
    Specimen specimen =
        Specimen.choose(KEY, List.of(row("1", "Cook")), List.of(), List.of(row("3", "Smith")));

    assertThat(specimen.same()).isFalse();
    assertThat(specimen.edited("title")).isFalse();
  }

  private static Row row(String id, String title) {
    return new Row(Map.of("id", Value.of(id), "title", Value.of(title)));
  }
}
