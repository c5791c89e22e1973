package dev.patchwright.cli.notice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import dev.patchwright.store.Store;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import dev.patchwright.ui.desk.Desk;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlackSettingsTest {
  @Test
  void anotherProgramsTokenSwitchesNothingOn() {
    assertThat(SlackSettings.from(Map.of("SLACK_BOT_TOKEN", "xoxb-1"))).isEmpty();
  }

  @Test
  void allMistakesAreNamedAtOnceAndNoSecretIs() {
    assertThatThrownBy(() ->
            SlackSettings.from(Map.of("SLACK_BOT_TOKEN", "xoxp-secret", "SLACK_APPROVERS", "@ada")))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(
            "SLACK_BOT_TOKEN", "SLACK_CHANNEL", "SLACK_APP_TOKEN", "SLACK_APPROVERS")
        .hasMessageNotContaining("xoxp-secret");
  }

  @Test
  void withoutSettingsTheSdkIsNeverLoaded(@TempDir Path folder) throws Exception {
    List<String> asked = new ArrayList<>();
    ClassLoader watching =
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            asked.add(name);
            if (!name.matches("dev.patchwright.(cli.notice|activities.notice|ui.slack).*")) {
              return super.loadClass(name, resolve);
            }
            try (InputStream code = getResourceAsStream(name.replace('.', '/') + ".class")) {
              byte[] bytes = code.readAllBytes();
              return findLoadedClass(name) != null
                  ? findLoadedClass(name)
                  : defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        };
    try (Store store =
        new Store(
            SqliteDatabase.open(folder.resolve("store.db")),
            new MemoryBlobs(),
            InstantSource.system())) {
      Class<?> type = watching.loadClass(Notices.class.getName());
      Object notices =
          type.getConstructor(Map.class, Desk.class)
              .newInstance(Map.of(), new Desk(store, null, null, null, null));
      type.getMethod("forgetThoseSwitchedOff").invoke(notices);
      ((Closeable) type.getMethod("start", String.class).invoke(notices, "http://127.0.0.1"))
          .close();
    }
    assertThat(asked)
        .contains(SlackSettings.class.getName())
        .noneMatch(name -> name.startsWith("com.slack"));
  }
}
