package dev.patchwright.core.notice;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class SlackTextTest {
  @Property(seed = "1", tries = 300)
  void aCutTextFitsAndHoldsOnlyWholeEntities(
      @ForAll @Chars({'a', '<', '>', '&', ';', '\u202e'}) @StringLength(max = 30) String text,
      @ForAll @IntRange(min = 1, max = 40) int longest) {
    assertThat(SlackText.fitted(text, longest))
        .hasSizeLessThanOrEqualTo(longest)
        .matches("([^<>&\u202e]|&amp;|&lt;|&gt;)*");
  }

  @Test
  void aCutSplitsNoSurrogatePair() {
    assertThat(SlackText.fitted("😀😀😀", 4)).isEqualTo("😀…");
    assertThat(SlackText.fitted("😀😀😀", 5)).isEqualTo("😀😀…");
  }

  @Test
  void codeCannotEndItsBlock() {
    assertThat(SlackText.code("a ```` <!here> `b`"))
        .doesNotContain("``")
        .endsWith(" &lt;!here&gt; `b`");
  }
}
