package dev.patchwright.cli.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FeedTest {
  private final Api api = Rig.shared().api();
  private final String source = api.addBoard();

  private JsonNode changes(long cursor) {
    return api.get("/api/sources/%s/changes?cursor=%d".formatted(source, cursor))
        .expect(200)
        .json();
  }

  @Test
  void tellsWhatWasAddedChangedAndRemovedSinceTheCursor() {
    assertThat(changes(0).findValuesAsText("type")).hasSize(12).containsOnly("added");
    long cursor = changes(0).get("cursor").asLong();
    api.check(source, Edition.original());
    assertThat(changes(cursor).get("changes")).isEmpty();

    api.check(source, Edition.original().withTurnover(2));
    assertThat(changes(cursor).findValuesAsText("type"))
        .containsExactly("added", "added", "removed", "removed");
    api.check(source, Edition.original().withTurnover(2).withEdits(1));
    assertThat(changes(cursor + 1).findValuesAsText("type")).containsExactly("changed");
  }

  @Test
  void recordsThatCameAndWentDuringABreakArriveAfterTheFix() {
    Edition broken = Edition.broken(Tier.RENAMED_CLASSES, 1);
    Edition passing = broken.withTurnover(2);
    Reply repair = api.breakWith(source, broken);
    api.check(source, passing);
    api.check(source, broken);
    api.approve(repair).expect(200);

    Set<String> missed = new HashSet<>(Api.truth(passing).findValuesAsText("link"));
    missed.removeAll(Api.truth(broken).findValuesAsText("link"));
    JsonNode late =
        await()
            .atMost(Duration.ofMinutes(1))
            .until(() -> changes(1).get("changes"), found -> !found.isEmpty());
    assertThat(late.findValuesAsText("type"))
        .containsExactly("added", "removed", "added", "removed");
    assertThat(late.findValuesAsText("late")).containsOnly("true");
    assertThat(late.findValuesAsText("link")).hasSameElementsAs(missed);
  }
}
