package dev.patchwright.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.backup.Export;
import dev.patchwright.store.backup.Import;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.store.rules.Repairs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a real file system of 1 MB, mounted where only a child process sees it. */
class FullDiskTest {
  private static final String MOUNT = "mount -t tmpfs -o size=1m tmpfs \"$0\" && exec \"$@\"";

  @Test
  void aFullDiskIsNamedAndDamagesNothing(@TempDir Path disk)
      throws IOException, InterruptedException {
    if (onSmallDisk(disk, "true").waitFor() != 0) {
      String why = "SKIPPED: this machine lets a test mount no file system of its own.";
      System.err.println(why);
      abort(why);
    }
    Process child =
        onSmallDisk(
            disk,
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Child.class.getName(),
            disk.toString());
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(child.waitFor()).as(output).isZero();
  }

  private static Process onSmallDisk(Path disk, String... command) throws IOException {
    List<String> line =
        new ArrayList<>(
            List.of(
                "env",
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                MOUNT,
                disk.toString()));
    line.addAll(List.of(command));
    return new ProcessBuilder(line).redirectErrorStream(true).start();
  }

  static final class Child {
    private Child() {}

    public static void main(String[] arguments) throws IOException {
      Path disk = Path.of(arguments[0]);
      StoreSettings settings = StoreSettings.from(Map.of(), disk);
      Path backup = disk.resolve("backup");
      String repair;
      try (Lifetime life = new Lifetime(settings)) {
        repair = life.propose("v2");
        Export.to(backup, life.store);
        Map<String, List<?>> before = Lifetime.documents(life.store);
        Path filler = disk.resolve("filler");
        assertThatThrownBy(() -> Files.write(filler, new byte[2 << 20]))
            .isInstanceOf(IOException.class);

        assertThatThrownBy(() ->
                life.store.run(
                    change -> new Repairs(change, repair).reject(new Sender("tester", null), "")))
            .isInstanceOf(StoreFailure.class)
            .hasMessageContainingAll("patchwright.db", "disk is full", "free space");
        assertThatThrownBy(() -> life.check(Outcome.HEALTHY, "new"))
            .hasMessageContainingAll("No space left", "free space");
        assertThatThrownBy(() -> Export.to(backup, life.store))
            .hasMessageContainingAll("was not written", "No space left");
        assertThat(Lifetime.documents(life.store)).isEqualTo(before);
        assertThat(Import.check(backup).blobs()).isPositive();

        Files.delete(filler);
        Lifetime.approve(life.store, repair);
      }
      try (Store reopened = settings.open(InstantSource.system())) {
        assertThat(reopened.repair(repair).state()).isEqualTo(State.SHIPPED);
        List<Long> numbers =
            reopened.list(Tables.EVENTS.all()).stream().map(Event::number).toList();
        assertThat(numbers.getLast()).isEqualTo(numbers.size());
        assertThat(Export.to(backup, reopened).missing()).isEmpty();
      }
    }
  }
}
