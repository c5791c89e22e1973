package dev.patchwright.core.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import org.junit.jupiter.api.Test;

class TagLimitTest {
  @Test
  void refusesOneTagTooMany() {
    Blob most = Blob.of("<p>".repeat(2_000_000));
    assertThat(TagLimit.check(most)).isSameAs(most);
    assertThatThrownBy(() -> TagLimit.check(Blob.of("<p>".repeat(2_000_001))))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("two million tags");
  }
}
