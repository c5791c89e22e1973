package dev.patchwright.engine.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamagedPageTest {
  /** Whatever becomes of a page, the check ends in a verdict, and drift comes with its reasons. */
  @Property(tries = 100, seed = "21")
  void everyPageGetsAVerdict(@ForAll long seed, @ForAll boolean single) {
    String parser =
        single
            ? SingleDriftTest.PARSER
            : Shop.PARSER.replace("page.url).href", "page.url).pathname");
    String before = single ? SingleDriftTest.SOUP : Shop.list(0, 9);
    Random random = new Random(seed);
    List<String> pieces =
        new ArrayList<>(List.of((single ? before : Shop.list(2, 11)).split("(?=<)|(?<=>)", -1)));
    for (int moves = 1 + random.nextInt(12); moves > 0; moves--) {
      String piece = pieces.remove(random.nextInt(pieces.size()));
      pieces.addAll(random.nextInt(pieces.size()), Collections.nCopies(random.nextInt(3), piece));
    }
    Judgement judgement = Checks.judge(parser, before, String.join("", pieces));
    assertThat(judgement.reason()).endsWith(".");
    assertThat(judgement.findings().isEmpty()).isEqualTo(judgement.outcome() != Outcome.DRIFTED);
  }
}
