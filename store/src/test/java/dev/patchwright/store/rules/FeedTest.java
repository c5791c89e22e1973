package dev.patchwright.store.rules;

import static dev.patchwright.store.Samples.NAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.feed.RecordChange;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Declaration;
import dev.patchwright.core.source.ModelUse;
import dev.patchwright.store.Lifetime;
import dev.patchwright.store.StoreSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedTest {
  @TempDir Path folder;
  @AutoClose private Lifetime life;

  @BeforeEach
  void start() {
    life = new Lifetime(StoreSettings.from(Map.of(), folder));
    life.check(Outcome.HEALTHY, "second");
  }

  private Feed.Stretch since(long cursor) {
    return Feed.since(life.store, life.store.source(NAME), cursor);
  }

  private void declareKey(String key) {
    Declaration declared =
        new Declaration(
            Request.get("https://example.com/"),
            null,
            Crawl.ONE_PAGE,
            Key.parse(key),
            Patcher.FREE,
            ModelUse.AUTO,
            false,
            null);
    life.store.run(
        change -> Edits.configure(change, life.store.blobs(), NAME, declared, "Changed.", "ada"));
  }

  @Test
  void aNewKeyStartsItAgainWithTheServedRecords() {
    long end = since(0).cursor();

    declareKey("title,town");

    assertThatThrownBy(() -> since(end)).hasMessageContainingAll("key changed", "no cursor");
    assertThat(since(0).changes())
        .singleElement()
        .extracting(RecordChange::type, RecordChange::key)
        .containsExactly(RecordChange.Type.ADDED, List.of("second", ""));
    long cursor = since(0).cursor();
    life.check(Outcome.HEALTHY, "third");
    assertThat(since(cursor).changes()).hasSize(2);
  }

  @Test
  void otherSettingsLeaveItAlone() {
    long end = since(0).cursor();

    declareKey("title");

    assertThat(since(end)).isEqualTo(new Feed.Stretch(end, false, List.of()));
    assertThatThrownBy(() -> since(end + 1)).hasMessageContaining("not one of its own");
  }
}
